import { Quaternion, Vector3 } from "three";
import { hasFewPoints } from "../drawing/outline.ts";
import { FIELD_LISTS, fieldOf, type FieldType } from "../geometry/kinds.ts";
import { makeShape } from "../geometry/makeShape.ts";
import type { Quaternion as Turn, Shape } from "../geometry/shapes.ts";
import { along, sub, type Vec3 } from "../geometry/vector.ts";

const GLIDE_MS = 500;

/** Quick at first, so that a prop that keeps changing, as under a slider, is followed closely. */
const shareGlided = (start: number): number =>
  1 - (1 - Math.min(1, (performance.now() - start) / GLIDE_MS)) ** 3;

function between(type: FieldType, from: unknown, to: unknown, share: number): unknown {
  switch (type) {
    case "position":
    case "center":
    case "halfSize":
      return along(from as Vec3, sub(to as Vec3, from as Vec3), share);
    case "offset":
    case "radius":
      return (1 - share) * (from as number) + share * (to as number);
    case "direction":
    case "normal": {
      const start = new Vector3(...(from as Vec3));
      const whole = new Quaternion().setFromUnitVectors(start, new Vector3(...(to as Vec3)));
      return start.applyQuaternion(new Quaternion().slerp(whole, share));
    }
    case "turn":
      return new Quaternion(...(from as Turn)).slerp(new Quaternion(...(to as Turn)), share);
    case "points": {
      const [start, end] = [from, to] as [Vec3[], Vec3[]];
      // Each frame would build a large hull anew.
      if (start === end || start.length !== end.length || !hasFewPoints({ points: end })) return to;
      return start.map((p, i) => between("position", p, end[i], share));
    }
    case "vertices":
    case "indices":
      return to;
  }
}

/** A shape on its way from one set of fields to another of the same kind. */
export class Glide {
  readonly to: Shape;
  readonly #from: Shape;
  readonly #start = performance.now();

  constructor(from: Shape, to: Shape) {
    this.#from = from;
    this.to = to;
  }

  /** The shape at this moment: at last, `to` itself. */
  now(): Shape {
    const share = shareGlided(this.#start);
    if (share === 1) return this.to;
    const fields = FIELD_LISTS[this.to.kind].map(({ name, type }) => [
      name,
      between(type, fieldOf(this.#from, name), fieldOf(this.to, name), share),
    ]);
    return makeShape(this.to.kind, Object.fromEntries(fields));
  }
}
