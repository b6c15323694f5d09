import * as answers from "./answers.ts";
import { aabbAabb, aabbPlane, obbPlane, planePlane } from "./boxesAndPlanes.ts";
import { gjk } from "./convexShapes.ts";
import { rayBox, rayPlane, raySphere } from "./rays.ts";
import { aabbObb, obbObb } from "./separatingAxes.ts";
import { sphereAabb, sphereObb, spherePlane, sphereSphere } from "./spheres.ts";
import { pointInTriangle, rayTriangle } from "./triangles.ts";

/** A yes-or-no exercise has the name of its lesson. */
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
  "closest-obb": answers.closestOnBox,
  "closest-triangle": answers.closestOnTriangle,
  "raycast-sphere": answers.raycastSphere,
  "raycast-box": answers.raycastBox,
  "raycast-triangle": answers.raycastTriangle,
  "depth-spheres": answers.depthSpheres,
  "depth-sphere-obb": answers.depthSphereBox,
  "depth-obbs": answers.depthBoxes,
  "sweep-spheres": answers.sweepSpheres,
};

export type ExerciseName = keyof typeof TASKS;
