import type { Matrix4 } from "three";
import { outlineOf } from "../drawing/outline.ts";
import type { Region } from "../drawing/painter.ts";
import type { Projection } from "../drawing/Projection.ts";
import type { Stage } from "../drawing/Stage.ts";
import { closestPoint } from "../geometry/closestPoint.ts";
import type { Shape } from "../geometry/shapes.ts";
import { length, mean, unit, type Vec3 } from "../geometry/vector.ts";
import { transformPoint, transformVector } from "../scene/toWorld.ts";

/** The reader's view, as it looks from the space of a shape's parent, where edits are made. */
export class Workspace {
  readonly projection: Projection;
  readonly region: Region;
  readonly right: Vec3;
  readonly up: Vec3;
  readonly back: Vec3;
  /** In a flat figure, the normal of the plane that edits keep to. */
  readonly flat: Vec3 | null;
  readonly #world: Shape;
  readonly #matrix: Matrix4;
  readonly #inverse: Matrix4;

  constructor(
    matrix: Matrix4,
    projection: Projection,
    { region, flat }: Pick<Stage, "region" | "flat">,
    world: Shape,
  ) {
    this.#world = world;
    this.projection = projection;
    this.region = region;
    this.#matrix = matrix.clone();
    this.#inverse = matrix.clone().invert();
    const direction = (v: Vec3): Vec3 => unit(this.localVector(v)) ?? v;
    this.right = direction(projection.right);
    this.up = direction(projection.up);
    this.back = direction(flat ?? projection.back);
    this.flat = flat && this.back;
  }

  /** How far one key press moves the shape: the power of ten that suits what the view shows at its depth. */
  get step(): number {
    const { projection } = this;
    const world = this.#world;
    const at =
      world.kind === "plane" ? closestPoint(world, this.region.center) : mean(outlineOf(world).points);
    const shown = Math.abs(projection.pixelSize(at)) * Math.min(projection.width, projection.height);
    return (
      Number(`1e${Math.round(Math.log10((shown * length(this.localVector(projection.right))) / 70))}`) || 0.1
    );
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
