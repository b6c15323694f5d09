import type { Matrix4 } from "three";
import type { Projection } from "../drawing/Projection.ts";
import type { Region } from "../drawing/painter.ts";
import { length, unit, type Vec3 } from "../geometry/vector.ts";
import { transformPoint, transformVector } from "../scene/toWorld.ts";

/** The reader's view, as it looks from the space of a shape's parent, where edits are made. */
export class Workspace {
  readonly projection: Projection;
  readonly region: Region;
  readonly right: Vec3;
  readonly up: Vec3;
  readonly back: Vec3;
  readonly #matrix: Matrix4;
  readonly #inverse: Matrix4;

  constructor(matrix: Matrix4, projection: Projection, region: Region) {
    this.projection = projection;
    this.region = region;
    this.#matrix = matrix.clone();
    this.#inverse = matrix.clone().invert();
    const direction = (v: Vec3): Vec3 => unit(this.localVector(v)) ?? v;
    this.right = direction(projection.right);
    this.up = direction(projection.up);
    this.back = direction(projection.back);
  }

  /** How far one key press moves things: the power of ten that suits the scene's size. */
  get step(): number {
    const radius = this.region.radius * length(this.localVector(this.projection.right));
    return Number(`1e${Math.round(Math.log10(radius / 25))}`) || 0.1;
  }

  worldPoint(p: Vec3): Vec3 {
    return transformPoint(p, this.#matrix);
  }

  localPoint(p: Vec3): Vec3 {
    return transformPoint(p, this.#inverse);
  }

  localVector(v: Vec3): Vec3 {
    return transformVector(v, this.#inverse);
  }
}
