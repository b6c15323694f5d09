import { Box3, Vector3 } from "three";
import type { Region } from "../../drawing/painter.ts";
import type { Frame } from "../../explain/viewing.ts";
import { closestPoint } from "../../geometry/closestPoint.ts";
import type { Shape } from "../../geometry/index.ts";
import { raycast } from "../../geometry/raycast/raycast.ts";
import { sharedSet } from "../../geometry/sharedSet.ts";
import {
  add,
  along,
  cross,
  distance,
  dot,
  maxAbs,
  reject,
  sub,
  unit,
  type Vec3,
} from "../../geometry/vector.ts";
import type { Pose } from "./pose.ts";

const FIELD_OF_VIEW = 30;
/** Narrower than this, a picture shows more above and below rather than less at the sides. */
export const NARROWEST_ASPECT = 1.3;
export const HALF_VIEW = Math.tan((FIELD_OF_VIEW * Math.PI) / 360);

export const DEFAULT_VIEW: Vec3 = [0.45, 0.45, 1];
// Room around the shapes for labels, an explanation's marks and the first drag.
const MARGIN = 1.3;

/** A scene that is smaller than this share of its distance from the origin is all rounding. */
const LEAST_SHARE = 1e-13;

export function regionOf(balls: readonly Region[]): Region {
  const box = new Box3();
  for (const { center, radius } of balls) {
    for (const side of [-1, 1]) box.expandByPoint(new Vector3(...center).addScalar(side * radius));
  }
  const center = box.getCenter(new Vector3()).toArray();
  return {
    center,
    radius: balls.reduce((far, ball) => Math.max(far, distance(ball.center, center) + ball.radius), 0),
  };
}

/** What must be in view: the bounded things, and the part of each plane and ray that passes nearest them. */
export function landmarksOf(bounded: readonly Region[], shapes: readonly Shape[]): Region[] {
  const planes = shapes.filter((shape) => shape.kind === "plane");
  const rays = shapes.filter((shape) => shape.kind === "ray");
  const core = regionOf(bounded);
  const feet = planes.map((plane) => closestPoint(plane, core.center));
  const reached = regionOf([...bounded, ...feet.map(dotAt)]);
  // Points and planes have no size, so a scene of nothing else borrows one.
  const far = maxAbs(reached.center);
  const size = reached.radius > LEAST_SHARE * far ? reached.radius : Math.max(2, 1e-9 * far);
  const alongRays = rays.flatMap((ray) => {
    const hits = planes
      .flatMap((plane) => raycast(ray, plane) ?? [])
      .filter((hit) => hit.distance < 12 * size);
    const ahead = along(ray.origin, ray.direction, (core.radius > 0 ? 1 : 3) * size);
    return hits.length > 0 && hits[0]!.distance > 0 ? hits.map((hit) => hit.point) : [ahead];
  });
  const room = core.radius > 0 ? Math.max(0.7 * size, 0.9 * core.radius) : size;
  const crossing = planes[1] && sharedSet(planes[0]!, planes[1]);
  const seam =
    crossing?.kind === "line"
      ? [add(core.center, reject(sub(crossing.through, core.center), crossing.direction))]
      : [];
  const landmarks = [
    ...bounded,
    ...seam.filter((p) => distance(p, core.center) < 6 * size).map((center) => ({ center, radius: room })),
    ...feet.map((center) => ({ center, radius: room })),
    ...alongRays.map((center) => ({ center, radius: 0.3 * size })),
  ];
  return regionOf(landmarks).radius > LEAST_SHARE * far ? landmarks : [{ center: core.center, radius: size }];
}

const dotAt = (center: Vec3): Region => ({ center, radius: 0 });

/** Where a camera that looks at `target` from the side `back` just fits the landmarks in. */
export function fittedPosition(
  landmarks: readonly Region[],
  target: Vec3,
  back: Vec3,
  aspect: number,
  margin = MARGIN,
  /** In radii of the scene. Any closer, and perspective would distort it. */
  nearest = 2.4,
): Vec3 {
  const z = unit(back) ?? [0, 0, 1];
  const x = unit(cross([0, 1, 0], z)) ?? [1, 0, 0];
  const y = cross(z, x);
  const needed = landmarks.reduce(
    (far, { center, radius }) => {
      const offset = sub(center, target);
      const across = (Math.abs(dot(offset, x)) + radius) / Math.max(aspect, NARROWEST_ASPECT);
      const upward = Math.abs(dot(offset, y)) + radius;
      return Math.max(far, dot(offset, z) + (margin * Math.max(across, upward)) / HALF_VIEW);
    },
    nearest * regionOf(landmarks).radius,
  );
  return along(target, z, needed);
}

/** The pose that an author asked for, with what they left out fitted to the landmarks. */
export function poseFor(
  landmarks: readonly Region[],
  { position, target }: Partial<Pose>,
  flat: Vec3 | null,
  aspect: number,
  margin?: number,
): Pose {
  const at = target ?? (flat && position) ?? regionOf(landmarks).center;
  const inPlane = flat ? reject(at, flat) : at;
  const range = position ? distance(position, inPlane) : 0;
  if (range === 0)
    return {
      target: inPlane,
      position: fittedPosition(
        landmarks,
        inPlane,
        flat ?? DEFAULT_VIEW,
        aspect,
        margin,
        flat ? 0.5 : undefined,
      ),
    };
  return { target: inPlane, position: flat ? along(inPlane, flat, range) : position! };
}

/** The rectangle that a camera shows, at the distance of its target. */
export function frameOf({ position, target }: Pose, aspect: number): Frame {
  const halfHeight = HALF_VIEW * Math.max(1, NARROWEST_ASPECT / aspect) * distance(position, target);
  return { center: target, halfWidth: aspect * halfHeight, halfHeight };
}

/** A pose that looks from the same side as another, and just fits the landmarks in. */
export function poseToShow(landmarks: readonly Region[], like: Pose, aspect: number, margin: number): Pose {
  const target = regionOf(landmarks).center;
  const back = sub(like.position, like.target);
  return { target, position: fittedPosition(landmarks, target, back, aspect, margin) };
}

/** The height for the ground: just under the scene, and at 0 where that is natural. */
export function groundLevel(landmarks: readonly Region[], { radius }: Region): number {
  const lowest = landmarks.reduce((low, ball) => Math.min(low, ball.center[1] - ball.radius), Infinity);
  return lowest >= 0 && lowest < 0.5 * radius ? 0 : lowest - 0.1 * radius;
}
