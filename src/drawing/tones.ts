import { Color } from "three";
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
export function checkColor(color: unknown): asserts color is string | undefined {
  if (color === undefined) return;
  // With no page to ask, a colour is a name, a hex code or a function.
  const looksRight = (text: string): boolean =>
    /^(#([\da-f]{3,4}){1,2}|(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color(-mix)?|light-dark|var)\(.*\)|transparent|currentcolor)$/i.test(
      text,
    ) || text.toLowerCase() in Color.NAMES;
  if (typeof color === "string" && (globalThis.CSS?.supports?.("color", color) ?? looksRight(color.trim())))
    return;
  throw new Error(`color must be a CSS colour, such as "teal" or "#0b63c5", not ${JSON.stringify(color)}.`);
}

/** The theme's colours are all fit for text. Any other may be too pale. */
export const isThemeColor = (color: string): boolean => color.startsWith("var(--tg-");

const PUBLIC_COLOR = /var\(\s*--tangency-(background|surface|border|ink|muted|hit|gap|shape-[1-6])\s*\)/g;

/** The theme's public names stand for the private ones, which have a value in a shadow root too. */
export const inTheme = (color: string): string => color.replace(PUBLIC_COLOR, "var(--tg-$1)");

export function readColor(color: unknown): string | undefined {
  checkColor(color);
  return color && inTheme(color);
}
