import type { Kind, Shape } from "../geometry/shapes.ts";
import { sizeOf, toleranceFor } from "../geometry/tolerance.ts";
import {
  along,
  cross,
  distance,
  dot,
  negate,
  perpendicular,
  maxAbs,
  unit,
  type Vec3,
} from "../geometry/vector.ts";
import type { Mark } from "./marks.ts";
import type { Slots, Template } from "./phrases.ts";
import { exact, inequality, quantityText, texWith, type Quantity, type Tex } from "./quantities.ts";
import type { Extras } from "./types.ts";
import type { Words } from "./words/index.ts";

/**
 * A step as a file in steps/ writes it. "A" and the tone "a" mean the method's first shape. In
 * formulas \A{…} and \B{…} colour by shape, \U, \V and \W by corner, and \nameA and \nameB are names.
 */
export interface Draft extends Omit<Extras, "bars"> {
  /** A later step may mark these as the way out. */
  bars?: Extras["bars"];
  /** Tells apart the steps of a loop. By default a step goes by its name. */
  readonly id?: string;
  readonly words: readonly [title: Template, sentence: Template];
  /** What fills the wording's {slots}. A string may have slots of its own. */
  readonly values?: Slots;
  readonly group?: Template;
  readonly formula: readonly string[];
  readonly marks: readonly Mark[];
  /** Whether the verdict is plain from this step. By default the last step decides. */
  readonly decides?: boolean;
}

export type Outcome = "apart" | "touching" | "overlapping";

/** What every step of one explanation is written with. */
export class StepContext {
  readonly kinds: readonly [Kind, Kind];
  /** The verdict, as the method computed it. */
  readonly hit: boolean;
  readonly tone: "hit" | "gap";
  readonly slack: number;
  /** Lengths up to this read as 0. It is above the slack, which some methods add to what they show. */
  readonly noise: number;
  /** How long to draw a unit vector: 1, unless the shapes are far larger or smaller than that. */
  readonly unit: number;
  readonly tex: Tex;
  /** The methods' words, in the reader's language. */
  readonly words: Words;
  /** The direction from the scene to whoever looks at it. */
  readonly #eye: Vec3;

  constructor(a: Shape, b: Shape, hit: boolean, eye: Vec3, words: Words) {
    this.words = words;
    this.#eye = unit(eye) ?? [0, 0, 1];
    this.kinds = [a.kind, b.kind];
    this.hit = hit;
    this.tone = hit ? "hit" : "gap";
    this.slack = toleranceFor(a, b);
    this.noise = 64 * this.slack;
    const extent = Math.max(extentOf(a), extentOf(b)) || Math.max(sizeOf(a), sizeOf(b)) || 1;
    this.unit = extent > 0.1 && extent < 20 ? 1 : extent / 2;
    this.tex = texWith(this.noise);
  }

  get #right(): Vec3 {
    return unit(cross([0, 1, 0], this.#eye)) ?? [1, 0, 0];
  }

  /** Up in the picture. */
  get up(): Vec3 {
    return cross(this.#eye, this.#right);
  }

  /** A unit vector at right angles to `axis` that shows at full length: up in the picture, or else right. */
  beside(axis: Vec3): Vec3 {
    const side = unit(cross(this.#eye, axis)) ?? perpendicular(axis);
    return dot(side, along(this.up, this.#right, 0.5)) < 0 ? negate(side) : side;
  }

  text(quantity: Quantity): string {
    return quantityText(quantity, this.noise);
  }

  isZero(length: number): boolean {
    return Math.abs(length) <= this.noise;
  }

  /** The square of a length, which reads as 0 only if the length does. */
  square(length: number): Quantity {
    return exact(this.isZero(length) ? 0 : length * length);
  }

  /** How a test of `length` ≤ `limit` came out. */
  outcome(length: number, limit: number): Outcome {
    if (!this.hit) return "apart";
    return this.isZero(length - limit) ? "touching" : "overlapping";
  }

  /** That test as TeX in the verdict's colour, on the two lengths or on their squares. */
  versus(length: number, limit: number, power: 1 | 2 = 1): string {
    const shown = power === 1 ? limit : this.square(limit);
    const comparison =
      this.outcome(length, limit) === "touching"
        ? this.tex`${shown} = ${shown}`
        : inequality(length ** power, limit ** power, this.noise ** power);
    return this.verdict(comparison);
  }

  verdict(tex: string): string {
    return `\\tone{${this.tone}}{${tex}}`;
  }
}

function extentOf(shape: Shape): number {
  if (shape.kind === "sphere") return shape.radius;
  if (shape.kind === "triangle") return Math.max(distance(shape.a, shape.b), distance(shape.a, shape.c));
  if ("halfSize" in shape) return maxAbs(shape.halfSize);
  return "start" in shape ? distance(shape.start, shape.end) : 0;
}
