import type { Vec3 } from "../geometry/vector.ts";
import type { Mark, Tone } from "./marks.ts";

export interface ExplanationStep {
  /** Plain text. */
  readonly sentence: string;
  /** TeX, with this scene's numbers in it. */
  readonly formula: string;
  readonly marks: readonly Mark[];
  /** The lines of `code` that the step stands for, counted from 1. */
  readonly lines: readonly number[];
}

export interface ExplanationResult {
  readonly method: string;
  readonly intersects: boolean;
  readonly steps: readonly ExplanationStep[];
  /** The method as JavaScript, cut from the source that computed these steps. */
  readonly code: string;
}

/** A piece of a sentence: a shape's name, which only the caller knows, or some text. */
export type Phrase =
  | { readonly name: "a" | "b" }
  | { readonly text: string; readonly tone?: Tone; readonly style?: "variable" | "verdict" };

/** A picture of intervals, with their ends as shares of its width. */
export interface Bars {
  readonly spans: readonly { readonly tone: Tone; readonly from: number; readonly to: number }[];
  readonly note: string;
  readonly state: "overlap" | "gap" | "wayOut" | "skipped";
}

/** What only some steps have to show. */
export interface Extras {
  readonly bars?: Bars;
  readonly weights?: Vec3;
  /** A line of sight along which the step's two shadows are plain to see. */
  readonly view?: { readonly direction: Vec3; readonly target: Vec3; readonly throughGap: boolean };
}

/** A step with all that `<Explanation>` shows of it. */
export interface WorkedStep extends Extras {
  /** Names the same step of the same method while the shapes move. */
  readonly id: string;
  readonly title: readonly Phrase[];
  readonly group: readonly Phrase[] | null;
  readonly sentence: readonly Phrase[];
  /** Rows of TeX that also use \tone{TONE}{…} and \name{a} or \name{b}. */
  readonly formula: readonly string[];
  readonly marks: readonly Mark[];
  readonly lines: readonly number[];
}

export interface Working {
  readonly method: string;
  readonly title: string;
  readonly intersects: boolean;
  readonly code: string;
  readonly steps: readonly WorkedStep[];
  /** The index of the step that settles the verdict. */
  readonly deciding: number;
}

export interface Listing {
  readonly code: string;
  /** For each step's name, its lines, counted from 1. */
  readonly lines: Readonly<Record<string, readonly number[]>>;
}
