import { quote } from "../geometry/fields.ts";
import type { Shape } from "../geometry/shapes.ts";
import { toleranceFor } from "../geometry/tolerance.ts";
import type { Vec3 } from "../geometry/vector.ts";
import { liesIn, NORMAL_AXES, type FlatPlane } from "./flat.ts";

/** What a picture shows: a rectangle about `center`, at right angles to the line of sight. */
export interface Frame {
  readonly center: Vec3;
  readonly halfWidth: number;
  readonly halfHeight: number;
}

/** How the shapes are looked at. */
export interface Viewing {
  /** The direction from the scene to the viewer. Marks that could go on any side are placed to suit it. */
  readonly eye?: Vec3;
  /** Marks that could go anywhere, such as an axis, are kept within it. */
  readonly frame?: Frame;
  /** For shapes that lie in this plane through the origin: the steps leave out the third direction. */
  readonly plane?: FlatPlane;
  /** An earlier result's `aside.anchor`: the origin of A − B stays there. */
  readonly anchor?: Vec3;
  /** Balls round other things in the picture. Without an `anchor`, A − B is drawn clear of them. */
  readonly avoid?: readonly { readonly center: Vec3; readonly radius: number }[];
}

const isVector = (v: unknown): boolean => Array.isArray(v) && v.length === 3 && v.every(Number.isFinite);

export function checkViewing({ eye, frame, plane, anchor }: Viewing, a: Shape, b: Shape): void {
  if (eye !== undefined && !isVector(eye)) throw new Error("explain: eye must be three finite numbers.");
  if (anchor !== undefined && !isVector(anchor))
    throw new Error("explain: anchor must be three finite numbers.");
  if (frame !== undefined && !(isVector(frame?.center) && frame.halfWidth >= 0 && frame.halfHeight >= 0))
    throw new Error("explain: frame must have a center, and a halfWidth and halfHeight of 0 or more.");
  if (plane === undefined) return;
  if (!Object.hasOwn(NORMAL_AXES, plane))
    throw new Error(`explain: plane must be "xy", "xz" or "yz", but is ${quote(plane)}.`);
  for (const [name, shape] of Object.entries({ a, b }))
    if (!liesIn(shape, plane, toleranceFor(a, b)))
      throw new Error(
        `explain: with plane "${plane}", ${name} must lie in that plane, but this ${shape.kind} does not.`,
      );
}
