import { barycentric, planeFromTriangle, raycast } from "../../../geometry/index.ts";
import { dot, type Vec3 } from "../../../vector.ts";
import type { LessonDefinition, Preset } from "../../frame/index.ts";
import { NOISE } from "../../kit/numbers.ts";
import { ko } from "./ko.ts";

const aimed = (origin: Vec3, direction: Vec3, description: string, view: Vec3 = [0.45, 0.22, 1]): Preset => ({
  description,
  shapes: {
    ray: { kind: "ray", label: "ray", origin, direction },
    triangle: { kind: "triangle", a: [-2, 0, 0], b: [3, 0, 0], c: [0, 4, 0] },
  },
  view,
  zoom: 1.08,
});

const START: Vec3 = [-0.4, 4.2, 3];
const INWARDS: Vec3 = [1, -2, -2];

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    "barycentric-hit": aimed(
      START,
      INWARDS,
      "A ray hits a triangle. The hit cuts it into three sub-triangles, whose shares of its area are 0.2, 0.5 and 0.3.",
    ),
    "plane-only": aimed(
      [-4.5, 3, 2],
      [2, -1, -2],
      "A ray hits the triangle's plane beyond edge ca, and misses the triangle.",
      [0.05, 0.22, 1],
    ),
    "through-edge": aimed(
      [-0.75, 2.5, 3],
      [2, -1, -2],
      "A ray passes exactly through edge bc, which counts as a hit.",
    ),
    "from-behind": aimed(
      [4.1, 2.7, -3],
      [-2, -1, 2],
      "A ray hits the back of a triangle, at the same weights.",
    ),
    "pointing-away": aimed(
      [-0.9, 2.2, 2],
      [-2, 1, 2],
      "A ray points away from a triangle that its line would hit.",
    ),
    challenge: { ...aimed(START, INWARDS, "A ray that hits a triangle, to be made to miss."), zoom: 1 },
  },
  challenge: {
    task: "A faulty test asks only that β and γ are each between 0 and 1. Fool it: aim a miss that it calls a hit.",
    check(scene) {
      const [ray, triangle] = [scene.shape("ray", "ray"), scene.shape("triangle", "triangle")];
      const plane = planeFromTriangle(triangle);
      if (!plane) return "The triangle has collapsed. Pull a corner out.";
      if (raycast(ray, triangle)) return "That is a real hit.";
      const crossing = raycast(ray, plane);
      if (!crossing || Math.abs(dot(ray.direction, plane.normal)) <= NOISE)
        return "The ray must cross the triangle’s plane.";
      const [, beta, gamma] = barycentric(triangle, crossing.point)!;
      if (beta < 0 || beta > 1) return "β is out of range, so the faulty test sees this miss.";
      if (gamma < 0 || gamma > 1) return "γ is out of range, so the faulty test sees this miss.";
      return null;
    },
    moral: "Without β + γ ≤ 1, which is α ≥ 0, the triangle becomes a parallelogram.",
  },
};
