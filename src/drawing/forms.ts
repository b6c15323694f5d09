import { edgesOfBox } from "../geometry/box.ts";
import type { AABB } from "../geometry/shapes.ts";

// Everything drawn is a copy of a unit form under a placement, so a drag never builds anything new.

export type FaceForm =
  /** A capsule has its radius along x and y, and half its length along z. A coarse one is small on screen. */
  | { readonly kind: "ball" | "capsule"; readonly coarse: boolean }
  | { readonly kind: "cone" | "box" | "disc" | "triangle" }
  | MeshForm;

export interface MeshForm {
  readonly kind: "mesh";
  readonly vertices: Float32Array;
  readonly indices: Uint32Array;
}

export type LineForm =
  /** A unit circle about z. */
  | { readonly kind: "ring"; readonly coarse: boolean }
  /** Six numbers a line: where it starts, and where it stops. */
  | { readonly kind: "lines"; readonly ends: ArrayLike<number> };

const round = (coarse: boolean): Record<"ball" | "capsule", FaceForm> => ({
  ball: { kind: "ball", coarse },
  capsule: { kind: "capsule", coarse },
});

export const FINE = round(false);
/** For dots, and the members of a crowd. */
export const COARSE = round(true);

/** Its tip is at the origin, and its base 1 behind on z. */
export const CONE: FaceForm = { kind: "cone" };
export const CONE_RADIUS = 0.38;
export const UNIT_BOX: AABB = { kind: "aabb", center: [0, 0, 0], halfSize: [1, 1, 1] };
export const BOX: FaceForm = { kind: "box" };
export const DISC: FaceForm = { kind: "disc" };
/** The origin, and 1 along x and along y. */
export const TRIANGLE: FaceForm = { kind: "triangle" };

export const SEGMENT: LineForm = { kind: "lines", ends: [0, 0, 0, 1, 0, 0] };
export const BOX_OUTLINE: LineForm = { kind: "lines", ends: edgesOfBox(UNIT_BOX).flat(2) };
export const RING: LineForm = { kind: "ring", coarse: false };
export const COARSE_RING: LineForm = { kind: "ring", coarse: true };
