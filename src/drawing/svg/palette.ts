import { Color } from "three";

export type Theme = "light" | "dark";

/** Light and dark. They repeat theme.css, and a test holds the two together. */
export const PALETTE: Readonly<Record<string, readonly [light: string, dark: string]>> = {
  background: ["#ffffff", "#14181f"],
  surface: ["#f4f6f9", "#1d232d"],
  border: ["#d3d9e2", "#384252"],
  ink: ["#1b2230", "#e9edf4"],
  muted: ["#566074", "#a3aec0"],
  hit: ["#c0186f", "#ff7ab8"],
  gap: ["#00705a", "#4fd6b0"],
  "shape-1": ["#0b63c5", "#62adff"],
  "shape-2": ["#ad5400", "#ffab4a"],
  "shape-3": ["#6f42c1", "#bfa0ff"],
  "shape-4": ["#0a7285", "#5ed0e6"],
  "shape-5": ["#756a00", "#dfd15a"],
  "shape-6": ["#5a6578", "#aab4c6"],
  "corner-a": ["#c8321c", "#ff8672"],
  "corner-b": ["#007a5e", "#45d6a8"],
  "corner-c": ["#3f46d6", "#9aa2ff"],
};

const VARIABLE = /var\(\s*--(?:tg-|tangency-)?([\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)/g;
const MIX = /color-mix\(in srgb,\s*([^,()]+?)\s+([\d.]+)%\s*,\s*([^,()\s]+)\s*\)/g;

const isPlain = (color: string): boolean => /^#([\da-f]{3}){1,2}$/i.test(color) || color in Color.NAMES;

function mixed(whole: string, first: string, percent: string, second: string): string {
  if (!isPlain(first) || !isPlain(second)) return whole;
  const [p, q] = [first, second].map((color) => new Color(color).convertLinearToSRGB());
  return `#${q!
    .lerp(p!, Number(percent) / 100)
    .convertSRGBToLinear()
    .getHexString()}`;
}

/** A CSS colour with no page to look it up in. An unknown custom property takes its fallback, or else the ink. */
export function colorIn(theme: Theme, css: string): string {
  const named = (name: string): string | undefined =>
    Object.hasOwn(PALETTE, name) ? PALETTE[name]![theme === "dark" ? 1 : 0] : undefined;
  const next = css
    .replaceAll(
      VARIABLE,
      (_, name: string, fallback?: string) => named(name) ?? fallback?.trim() ?? named("ink")!,
    )
    .replaceAll(/currentcolor/gi, named("ink")!)
    .replaceAll(MIX, mixed);
  if (next !== css) return colorIn(theme, next);
  // With no page, nothing has checked that it is a colour, and a paint could also point to another file.
  return /url|\\/i.test(css) ? named("ink")! : css;
}
