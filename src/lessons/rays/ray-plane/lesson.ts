import { raycast } from "../../../geometry/index.ts";
import { dot, type Vec3 } from "../../../vector.ts";
import type { LessonDefinition, Preset } from "../../frame/index.ts";
import { ko } from "./ko.ts";

const aimed = (origin: Vec3, direction: Vec3, description: string): Preset => ({
  description,
  shapes: {
    ray: { kind: "ray", label: "ray", origin, direction },
    plane: { kind: "plane", label: "plane", normal: [0, 1, 0], distance: 1 },
  },
  view: [0.1, 0.35, 1],
  zoom: 0.95,
});

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    hit: aimed(
      [-2, 4, 0],
      [0.8, -0.6, 0],
      "A ray starts 3 above a plane and slants down to hit it at t = 5.",
    ),
    behind: {
      ...aimed(
        [0, 2.5, 0],
        [0.8, 0.6, 0],
        "A ray climbs away from a plane. Its line meets the plane behind its start.",
      ),
      target: [0, 2, 0],
    },
    parallel: aimed([-2, 2.5, 0], [1, 0, 0], "A ray runs level above a level plane, and never reaches it."),
    "in-plane": aimed([-2, 1, 0], [1, 0, 0], "A ray starts on a plane and runs along it."),
    challenge: aimed([-2, 2.5, 0], [0.8, -0.6, 0], "A ray that hits a plane close by."),
  },
  grid: false,
  challenge: {
    task: "Keep the ray’s start within 2 of the plane, and make it hit at t = 20 or more.",
    check(scene) {
      const [ray, plane] = [scene.shape("ray", "ray"), scene.shape("plane", "plane")];
      if (Math.abs(dot(plane.normal, ray.origin) - plane.distance) > 2)
        return "The start is too far from the plane.";
      const hit = raycast(ray, plane);
      if (!hit) return "The ray misses. Aim it back towards the plane.";
      return hit.distance < 20 ? scene.say`It hits at t = ${hit.distance}.` : null;
    },
    moral: "Near parallel, t is a division by almost 0: a few degrees more, and the hit is gone.",
  },
};
