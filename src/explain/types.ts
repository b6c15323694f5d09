import type { Vec3 } from "../geometry/vector.ts";
import type { Language } from "../messages/locale.ts";
import type { Mark, Tone } from "./marks.ts";

/** A piece of a sentence: a shape's name, which only the figure knows, or some text. */
export type Phrase =
  | { readonly name: "a" | "b" }
  | {
      readonly text: string;
      readonly tone?: Tone;
      readonly style?: "variable" | "verdict";
      /** Where it is not that of the step. */
      readonly language?: Language;
    };

/** Plain text, or text in pieces. */
export type Prose = string | readonly (string | Phrase)[];

export type Names = Readonly<Record<"a" | "b", string>>;

/** A picture of intervals, with their ends as shares of its width. */
export interface Bars {
  readonly spans: readonly { readonly tone: Tone; readonly from: number; readonly to: number }[];
  /** A few words or a number, beside the bars. */
  readonly note?: string;
  readonly state?: "overlap" | "gap" | "wayOut" | "skipped";
}

/** What only some steps have to show. */
export interface Extras {
  /** Drawn in the step's row of the list. */
  readonly bars?: Bars;
  /** Barycentric weights of the corners a, b and c, drawn under the list. */
  readonly weights?: Vec3;
  /** A line of sight along which the step's two shadows are plain to see. */
  readonly view?: { readonly direction: Vec3; readonly target: Vec3; readonly throughGap?: boolean };
}

export interface ExplanationStep extends Extras {
  /** Plain text. */
  readonly sentence: string;
  /** TeX, with this scene's numbers in it. */
  readonly formula: string;
  readonly marks: readonly Mark[];
  /** The lines of `code` that the step stands for, counted from 1. */
  readonly lines: readonly number[];
  /** Names the same step while the shapes move. By default a step goes by its place. */
  readonly id?: string;
  /** Its row in the list of steps. By default, the sentence. */
  readonly title?: Prose;
  /** A heading over a run of steps. */
  readonly group?: Prose;
  /** The verdict is plain from this step, so the panel opens on it. By default the last step decides. */
  readonly decides?: boolean;
  /** The sentence with its names and colours. It is used only while it spells `sentence`. */
  readonly phrases?: readonly Phrase[];
  /** The formula's rows, with \tone{TONE}{…} and \name{a}. They are used only while they spell `formula`. */
  readonly rows?: readonly string[];
  /** Where it is not that of the result. */
  readonly language?: Language;
}

/** A second space that the steps draw beside the shapes, such as that of A − B. */
export interface Aside {
  /** Points that the camera must show, as well as the shapes. */
  readonly points: readonly Vec3[];
  /** Where its origin is drawn. The panel hands it back to the method, so that it can stay put in a drag. */
  readonly anchor?: Vec3;
}

export interface ExplanationResult {
  readonly method: string;
  readonly intersects: boolean;
  readonly steps: readonly ExplanationStep[];
  /** The method as JavaScript, cut from the source that computed these steps. */
  readonly code: string;
  /** The heading of the list of steps. By default, `method`. */
  readonly title?: string;
  /** What the sentences call the two shapes. The panel puts their labels there, in their colours. */
  readonly names?: Partial<Names>;
  /** Words and letters that take a colour wherever a sentence or a title has them. */
  readonly terms?: Readonly<Record<string, Tone>>;
  /** The line of `code`, counted from 1, where its helpers start. The panel folds them. */
  readonly helpersFrom?: number;
  /** A remark under the code. */
  readonly footnote?: Prose;
  readonly aside?: Aside;
  /** By default, the page's. */
  readonly language?: Language;
}

/** A step as the panel shows it. Ours are made so; an author's has its defaults filled in. */
export interface WorkedStep extends ExplanationStep {
  readonly id: string;
  readonly title: readonly Phrase[];
  readonly group?: readonly Phrase[];
  readonly phrases: readonly Phrase[];
  readonly rows: readonly string[];
}

/** A result as the panel shows it. */
export interface Working extends ExplanationResult {
  readonly title: string;
  readonly footnote: readonly Phrase[];
  readonly steps: readonly WorkedStep[];
  readonly language: Language;
}
