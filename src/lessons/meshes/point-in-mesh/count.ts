import { closestPoint, type RayHit, type TriangleMesh } from "../../../geometry/index.ts";
import { distance } from "../../../vector.ts";
import type { LessonState } from "../../frame/index.ts";
import { NOISE } from "../../kit/numbers.ts";
import { crossings, windingNumber } from "./crossings.ts";
import { CLOSED, HOLED } from "./trough.ts";

export interface Count {
  readonly mesh: TriangleMesh;
  readonly hits: readonly RayHit[];
  /** The hits, with those at one place together. */
  readonly places: readonly (readonly RayHit[])[];
  readonly says: "inside" | "outside";
  /** Where the point is in the solid that the mesh stands for, hole or no hole. */
  readonly truth: "inside" | "outside" | "on the surface";
}

export function countIn(scene: LessonState): Count {
  const ray = scene.shape("ray", "ray");
  const mesh = scene.dial("hole") >= 0.5 ? HOLED : CLOSED;
  const hits = crossings(ray, mesh);
  const places: RayHit[][] = [];
  hits.forEach((hit, i) => {
    if (i > 0 && hit.distance - hits[i - 1]!.distance <= NOISE) places.at(-1)!.push(hit);
    else places.push([hit]);
  });
  const isOn = distance(ray.origin, closestPoint(CLOSED, ray.origin)) <= NOISE;
  const side = windingNumber(ray.origin, CLOSED) > 0.5 ? "inside" : "outside";
  return {
    mesh,
    hits,
    places,
    says: hits.length % 2 === 1 ? "inside" : "outside",
    truth: isOn ? "on the surface" : side,
  };
}
