import type { Tone } from "../explain/marks.ts";

export type ToneColors = Readonly<Record<Tone, string>>;

export const TONES: ToneColors = {
  a: "var(--tg-shape-1)",
  b: "var(--tg-shape-2)",
  ink: "var(--tg-ink)",
  muted: "var(--tg-muted)",
  hit: "var(--tg-hit)",
  gap: "var(--tg-gap)",
  cornerA: "var(--tg-corner-a)",
  cornerB: "var(--tg-corner-b)",
  cornerC: "var(--tg-corner-c)",
};

/** Throws unless a `color` prop is absent or a CSS colour. */
export function checkColor(color: unknown): string | undefined {
  if (color === undefined) return color;
  if (typeof color === "string" && (globalThis.CSS?.supports?.("color", color) ?? true)) return color;
  throw new Error(`color must be a CSS colour, such as "teal" or "#0b63c5", not ${JSON.stringify(color)}.`);
}

/** The theme's colours are all fit for text. Any other may be too pale. */
export const isThemeColor = (color: string): boolean => color.startsWith("var(--tg-");
