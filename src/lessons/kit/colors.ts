/** The theme's colours, for `color` props and for CSS. */
export const COLORS = {
  a: "var(--tg-shape-1)",
  b: "var(--tg-shape-2)",
  ink: "var(--tg-ink)",
  muted: "var(--tg-muted)",
  hit: "var(--tg-hit)",
  gap: "var(--tg-gap)",
  border: "var(--tg-border)",
  background: "var(--tg-background)",
} as const;
