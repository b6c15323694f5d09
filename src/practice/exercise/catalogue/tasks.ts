import { aabbAabb, aabbPlane, obbPlane, planePlane } from "./boxesAndPlanes.ts";
import { gjk } from "./convexShapes.ts";
import { rayBox, rayPlane, raySphere } from "./rays.ts";
import { aabbObb, obbObb } from "./separatingAxes.ts";
import { sphereAabb, sphereObb, spherePlane, sphereSphere } from "./spheres.ts";
import { pointInTriangle, rayTriangle } from "./triangles.ts";

/** Each exercise has the name of its lesson. */
export const TASKS = {
  "sphere-sphere": sphereSphere,
  "sphere-aabb": sphereAabb,
  "sphere-obb": sphereObb,
  "sphere-plane": spherePlane,
  "aabb-aabb": aabbAabb,
  "aabb-plane": aabbPlane,
  "obb-plane": obbPlane,
  "plane-plane": planePlane,
  "aabb-obb": aabbObb,
  "obb-obb": obbObb,
  "point-in-triangle": pointInTriangle,
  "ray-plane": rayPlane,
  "ray-triangle": rayTriangle,
  "ray-sphere": raySphere,
  "ray-box": rayBox,
  gjk,
};

export type ExerciseName = keyof typeof TASKS;
