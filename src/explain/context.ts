import { shadowOf } from "../geometry/interval.ts";
import { TOLERANCE } from "../geometry/precision.ts";
import { WORLD_AXES, type Axes } from "../geometry/rotation.ts";
import type { Shape } from "../geometry/shapes.ts";
import { sizeOf, toleranceFor } from "../geometry/tolerance.ts";
import { along, cross, dot, facing, negate, perpendicular, unit, type Vec3 } from "../geometry/vector.ts";
import type { Message } from "../messages/Message.ts";
import { axisAlong, NORMAL_AXES } from "./flat.ts";
import type { Mark } from "./marks.ts";
import type { Slots, Template } from "./phrases.ts";
import { quantityText, unroundedTex, without, type Quantity, type Tex, type Vector } from "./quantities.ts";
import { XYZ, type AxisIndex } from "./xyz.ts";
import { EPSILON } from "./routines/basics.ts";
import type { Aside, Extras } from "./types.ts";
import type { Frame, Viewing } from "./viewing.ts";
import type { Words } from "./words/index.ts";

/** A step's title, and one or more whole sentences. */
export type Wording = readonly [title: Template, sentence: Message, ...more: Message[]];

/** A step's title with the one of its sentences that suits the scene. */
export const wording = <Key extends string>(
  step: NoInfer<Readonly<Record<"title" | Key, Message>>>,
  key: Key,
): Wording => [step.title, step[key]];

/**
 * A step as a file in steps/ writes it. "A" and the tone "a" mean the method's first shape. In
 * formulas \A{…} and \B{…} colour by shape, \U, \V and \W by corner, and \nameA and \nameB are names.
 */
export interface Draft extends Omit<Extras, "bars"> {
  /** A later step may mark these as the way out. */
  bars?: Extras["bars"];
  /** Tells apart the steps of a loop. By default a step goes by its name. */
  readonly id?: string;
  /** The call whose lines it marks, for a step that sums up earlier calls. */
  readonly standsFor?: string;
  readonly words: Wording;
  /** What fills the wording's {slots}. A string is notation, such as "*x*" or "{A}". */
  readonly values?: Slots;
  readonly group?: Template;
  readonly formula: readonly string[];
  readonly marks: readonly Mark[];
  /** Whether the verdict is plain from this step. By default the last step decides. */
  readonly decides?: boolean;
}

export type Outcome = "apart" | "touching" | "overlapping";

const RELATIONS: Readonly<Record<Outcome, string>> = { apart: ">", touching: "=", overlapping: "<" };

/** What the textbook method leaves out, as a key of the words that say so. */
export type Limit = keyof Words["limits"]["why"];

/** A step throws this where the method cannot go on. The last step then gives the answer. */
export class Beyond extends Error {
  readonly limit: Limit;

  constructor(limit: Limit) {
    super(limit);
    this.limit = limit;
  }
}

/** What every step of one explanation is written with. */
export class StepContext {
  readonly shapes: readonly [Shape, Shape];

  /** The right answer. Should the method give the other, no step that states a verdict is shown. */
  readonly hit: boolean;
  readonly tone: "hit" | "gap";
  readonly slack: number;
  /** Lengths up to this read as 0. */
  readonly noise: number;
  /** How long to draw a unit vector: 1, unless the shapes are far larger or smaller than that. */
  readonly unit: number;
  readonly tex: Tex;
  /** The methods' words, in the reader's language. */
  readonly words: Words;
  readonly frame: Frame | undefined;
  /** In a flat figure, the world axis that is left out. */
  readonly normal: Vec3 | null;
  /** Where the origin of a second space was drawn before. */
  readonly anchor: Vec3 | undefined;
  readonly avoid: NonNullable<Viewing["avoid"]>;
  /** Set by steps that draw a second space beside the shapes. */
  aside?: Aside;
  /** Whether the method has taken a small angle for none. */
  tookForParallel = false;
  /** The direction from the scene to whoever looks at it. */
  readonly #eye: Vec3;

  constructor(
    a: Shape,
    b: Shape,
    hit: boolean,
    words: Words,
    { eye = [0.45, 0.45, 1], frame, plane, anchor, avoid = [] }: Viewing,
  ) {
    this.frame = frame;
    this.anchor = anchor;
    this.avoid = avoid;
    this.normal = plane ? WORLD_AXES[NORMAL_AXES[plane]] : null;
    this.words = words;
    this.#eye = this.normal ? facing(this.normal, eye) : (unit(eye) ?? [0, 0, 1]);
    this.shapes = [a, b];

    this.hit = hit;
    this.tone = hit ? "hit" : "gap";
    this.slack = toleranceFor(a, b);
    this.noise = 64 * this.slack;
    const extent = Math.max(extentOf(a), extentOf(b)) || Math.max(sizeOf(a), sizeOf(b)) || 1;
    this.unit = extent > 0.1 && extent < 20 ? 1 : extent / 2;
    const tex = unroundedTex(this.noise);
    this.tex = (source, ...values) =>
      tex(source, ...values.map((v) => (typeof v === "string" ? v : this.#shown(v))));
  }

  #shown(quantity: Quantity): Quantity {
    return this.normal ? without(this.normal.indexOf(1), quantity) : quantity;
  }

  /** Which of the world's axes, or of a box's own, the steps count: in a flat figure, two. */
  counted(axes: Axes = WORLD_AXES): AxisIndex[] {
    return XYZ.filter((i) => !this.normal || i !== axisAlong(axes, this.normal));
  }

  /** The coordinates that count of a vector along those axes. */
  parts(v: Vec3, axes?: Axes): Vector {
    return this.counted(axes).map((i) => v[i]);
  }

  /** u × v, which is one number in a flat figure. */
  cross(u: Vec3, v: Vec3): number | Vec3 {
    const [i = 0, j = 1] = this.counted();
    return this.normal ? u[i] * v[j] - u[j] * v[i] : cross(u, v);
  }

  /** Right in the picture. */
  get right(): Vec3 {
    return unit(cross([0, 1, 0], this.#eye)) ?? [1, 0, 0];
  }

  /** Up in the picture. */
  get up(): Vec3 {
    return cross(this.#eye, this.right);
  }

  /** A unit vector at right angles to `axis` that shows at full length: up in the picture, or else right. */
  beside(axis: Vec3): Vec3 {
    const side = unit(cross(this.#eye, axis)) ?? perpendicular(axis);
    return dot(side, along(this.up, this.right, 0.5)) < 0 ? negate(side) : side;
  }

  text(quantity: Quantity): string {
    return quantityText(this.#shown(quantity), this.noise);
  }

  /** The sentence to add where the method takes this sine for 0, unless it is. */
  asParallel(sine: number): Message[] {
    if (Math.abs(sine) <= TOLERANCE || Math.abs(sine) >= EPSILON) return [];
    this.tookForParallel = true;
    return [this.words.limits.countsAsZero];
  }

  isZero(length: number): boolean {
    return Math.abs(length) <= this.noise;
  }

  /** The square of a length, which reads as 0 only if the length does. */
  square(length: number): Quantity {
    return { value: length * length, noise: this.noise ** 2 };
  }

  /** How a test of `length` ≤ `limit` came out. */
  outcome(length: number, limit: number): Outcome {
    if (!this.hit) return "apart";
    return length >= limit - this.noise ? "touching" : "overlapping";
  }

  /** That test as TeX in the verdict's colour, on the two lengths or on their squares. */
  versus(length: number, limit: number, power: 1 | 2 = 1): string {
    const outcome = this.outcome(length, limit);
    const [x, y] = [outcome === "touching" ? limit : length, limit].map((value) =>
      power === 1 ? value : this.square(value),
    );
    return this.verdict(this.tex`${x!} ${RELATIONS[outcome]} ${y!}`);
  }

  verdict(tex: string): string {
    return `\\tone{${this.tone}}{${tex}}`;
  }
}

/** Half of a shape's greatest width along x, y or z, leaving out those in which it has no end. */
function extentOf(shape: Shape): number {
  const widths = WORLD_AXES.map((axis) => shadowOf(shape, axis)).map(({ min, max }) => max - min);
  return Math.max(0, ...widths.filter(Number.isFinite)) / 2;
}
