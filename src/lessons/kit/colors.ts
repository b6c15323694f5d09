/** The theme's colours, for `color` props and for CSS. */
export const COLORS = {
  a: "var(--tangency-shape-1)",
  b: "var(--tangency-shape-2)",
  ink: "var(--tangency-ink)",
  muted: "var(--tangency-muted)",
  hit: "var(--tangency-hit)",
  gap: "var(--tangency-gap)",
  border: "var(--tangency-border)",
  background: "var(--tangency-background)",
} as const;
