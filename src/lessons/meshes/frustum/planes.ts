import { plane, type AABB, type Plane } from "../../../geometry/index.ts";
import { dot, normalize, type Vec3 } from "../../../vector.ts";

/** It looks along x, with y up and z to its right. */
export interface Camera {
  readonly eye: Vec3;
  readonly near: number;
  readonly far: number;
  /** Half the picture's width and height, at a depth of 1. */
  readonly across: number;
  readonly up: number;
}

export const SIDES = ["near", "far", "left", "right", "bottom", "top"] as const;

/** In the order of `SIDES`. Each normal points into the frustum. */
export function planesOf({ eye, near, far, across, up }: Camera): Plane[] {
  const through = (point: Vec3, inwards: Vec3): Plane => {
    const normal = normalize(inwards);
    return plane({ normal, distance: dot(normal, point) });
  };
  return [
    through([eye[0] + near, 0, 0], [1, 0, 0]),
    through([eye[0] + far, 0, 0], [-1, 0, 0]),
    through(eye, [across, 0, 1]),
    through(eye, [across, 0, -1]),
    through(eye, [up, 1, 0]),
    through(eye, [up, -1, 0]),
  ];
}

/** How far the box's most inward corner is on the inner side of a plane. Below 0, all of the box is outside. */
export function reachInside(box: AABB, { normal, distance }: Plane): number {
  const s = dot(normal, box.center) - distance;
  const r = dot(box.halfSize, [Math.abs(normal[0]), Math.abs(normal[1]), Math.abs(normal[2])]);
  return s + r;
}

/** The four corners of the picture at some depth, in turn. */
export function cornersAt({ eye, across, up }: Camera, depth: number): Vec3[] {
  // prettier-ignore
  const signs = [[-1, -1], [1, -1], [1, 1], [-1, 1]] as const;
  return signs.map(([z, y]) => [eye[0] + depth, eye[1] + y * up * depth, eye[2] + z * across * depth]);
}

export const cornersOf = (camera: Camera): Vec3[] => [
  ...cornersAt(camera, camera.near),
  ...cornersAt(camera, camera.far),
];
