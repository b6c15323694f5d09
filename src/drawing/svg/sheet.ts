import type { Run } from "../painter.ts";
import type { Pixel } from "../Projection.ts";

// A picture once it is flat: paths and lines of text in pixels, in the order in which they are laid down.

export interface Path {
  /** SVG's path data. */
  readonly d: string;
  readonly color: string;
  readonly opacity: number;
  /** A path is filled, unless it has a width. */
  readonly width?: number;
  /** The lengths of a dash and a gap. */
  readonly dashes?: readonly [number, number];
  /** Its ends are cut square, so that the next piece of the same line does not overlap it. */
  readonly square?: boolean;
}

export interface Text {
  readonly runs: readonly Run[];
  /** The middle of its baseline. */
  readonly at: Pixel;
  /** How wide it is taken to be. */
  readonly width: number;
  readonly size: number;
  readonly color: string;
  readonly isMaths: boolean;
  readonly lang?: string;
}

export interface Sheet {
  readonly width: number;
  readonly height: number;
  readonly paths: readonly Path[];
  readonly texts: readonly Text[];
}

export const BACKGROUND = "var(--tg-background)";
/** A raised or lowered run's share of the size. */
export const SCRIPT_SIZE = 0.72;

/** These three have the same widths, and every system has one. */
export const fontOf = ({ isMaths }: Pick<Text, "isMaths">): string =>
  isMaths
    ? "'Times New Roman', Times, 'Liberation Serif', serif"
    : "Arial, Helvetica, 'Liberation Sans', sans-serif";
