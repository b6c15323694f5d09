import type { ComponentType, ReactNode } from "react";
import type { ExplanationResult } from "../../explain/types.ts";
import type { ExplainOptions } from "../../explain/workThrough.ts";
import type { PlaneName } from "../../figure/planes.ts";
import type { FIELDS } from "../../geometry/kinds.ts";
import type { Kind, Shape, ShapeOf } from "../../geometry/shapes.ts";
import type { Vec3 } from "../../geometry/vector.ts";
import type { Translations } from "../../messages/phrases.ts";
import type { Say } from "./say.ts";

/** A kind's fields, with any turn as Euler angles, which sliders can set. */
type SpecFields<K extends Kind> = Omit<ShapeOf<K>, "quaternion" | "axes" | "surface"> &
  ("quaternion" extends keyof (typeof FIELDS)[K] ? { readonly rotation: Vec3 } : unknown);

/** A shape as a preset gives it: its fields, and the props that are not numbers. */
export type ShapeSpec = {
  readonly label?: string;
  readonly color?: string;
  readonly passive?: boolean;
  readonly body?: string;
  /** True unless said otherwise. */
  readonly draggable?: boolean;
} & { [K in Kind]: SpecFields<K> }[Kind];

/** A number of the scene that belongs to no shape, such as an axis's angle. */
export interface Dial {
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly step: number;
}

/** One case of a lesson: a story, and a `preset` of `<Lesson>`. */
export interface Preset {
  readonly description: string;
  /** By id. The first two are the pair that is explained, and take the theme's first two colours. */
  readonly shapes: Readonly<Record<string, ShapeSpec>>;
  readonly dials?: Readonly<Record<string, Dial>>;
  /** The side from which the camera looks. It backs off until the shapes fit. */
  readonly view?: Vec3;
  /** Above 1, the camera comes closer than that. */
  readonly zoom?: number;
  /** How far it stands from its target, for a picture whose marks reach beyond its shapes. */
  readonly distance?: number;
  /** Or points that it stands just far enough to show, whatever the shape of the picture. */
  readonly subject?: readonly Vec3[];
  /** What it looks at, if not the middle of the shapes. */
  readonly target?: Vec3;
  readonly projection?: "orthographic";
  /** Makes the figure flat, in this plane. */
  readonly plane?: PlaneName;
  /** For a case in one plane whose view still turns: drags run parallel to it, unless Shift is held. */
  readonly dragPlane?: PlaneName;
  /** The step at which the explanation opens, if not the deciding one. */
  readonly step?: number | "first" | "last";
}

/** Every number of a scene, flat: `ball_center_x`, `ball_radius`, and each dial under its own name. */
export type Values = Readonly<Record<string, number>>;

/** A preset as the reader has changed it. */
export interface LessonState {
  readonly preset: Preset;
  readonly values: Values;
  shape<K extends Kind = Kind>(id: string, kind?: K): ShapeOf<K>;
  dial(name: string): number;
  /** For text with numbers in it, and for what a lesson draws itself. The frame translates the rest. */
  readonly say: Say;
}

export interface LessonStateProps {
  scene: LessonState;
  /** Changes some values. While `ongoing`, as in a drag, Storybook's Controls are not told yet. */
  set: (changes: Values, ongoing?: boolean) => void;
}

export interface ProviderProps {
  children: ReactNode;
  isChallenge: boolean;
}

/** A line for the readout. Only a change of `word` is read aloud. */
export interface Verdict {
  readonly outcome: "hit" | "miss" | "none";
  readonly word: string;
  readonly detail: string;
}

interface Challenge {
  readonly task: string;
  /** What is still missing, or `null` once it is solved. */
  check(scene: LessonState): string | null;
  /** What solving it has shown. */
  readonly moral: string;
}

export interface LessonDefinition {
  /** The first is the default, and `challenge` is where the challenge starts. */
  readonly presets: Readonly<Record<string, Preset>> & { readonly challenge: Preset };
  readonly challenge: Challenge;
  readonly translations: Translations;
  /** The steps for the first two shapes, in place of the textbook's. */
  method?(a: Shape, b: Shape, scene: LessonState, options: ExplainOptions): ExplanationResult;
  /** `Drawing` brings the steps, as a `<Sweep steps>` does, so the frame adds no `<Explanation>`. */
  readonly drawsSteps?: true;
  /** More to draw, inside the canvas. Reset mounts it afresh. */
  readonly Drawing?: ComponentType<LessonStateProps>;
  /** DOM content under the canvas. */
  readonly Notes?: ComponentType<LessonStateProps>;
  /** The readout, where the lesson is not about whether its shapes meet. */
  verdict?(scene: LessonState): Verdict;
  /** In place of `verdict`, for a readout that follows more than the values. It can return a `<VerdictLine>`. */
  readonly Readout?: ComponentType<LessonStateProps>;
  /** Wraps the figure, to give `Drawing`, `Notes` and `Readout` a context for what changes in every frame. */
  readonly Provider?: ComponentType<ProviderProps>;
  /** Limits a drag of the shape with this id: returns the values to use in place of `wanted`. */
  constrain?(wanted: LessonState, id: string, before: LessonState): Values;
  /** Leaves out the marks that a figure adds by itself. */
  readonly marks?: false;
  readonly grid?: false;
  readonly animate?: true;
}

/** What is known of a lesson before it has loaded: enough to leave room for it. */
export interface CatalogueEntry {
  readonly title: string;
  /** Whether it has an `<Explanation>`. */
  readonly steps: boolean;
  readonly load: () => Promise<{ lesson: LessonDefinition }>;
}
