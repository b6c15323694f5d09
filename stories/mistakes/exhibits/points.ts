// oxlint-disable import/default -- Vite gives a ?raw import its default export
import { formatNumber, formatVector } from "../../../src/explain/format.ts";
import type { Mark } from "../../../src/explain/marks.ts";
import type { Point, Triangle, Vec3 } from "../../../src/geometry/index.ts";
import { cross, dot, sub } from "../../../src/geometry/vector.ts";
import type { Preset } from "../../../src/lessons/frame/types.ts";
import * as code from "../code/oneNormal.ts";
import source from "../code/oneNormal.ts?raw";
import { PHANTOM, type Mistake } from "../mistake.ts";

export const cornerLabels = (triangle: Triangle): Mark[] =>
  (["a", "b", "c"] as const).map((label) => ({ kind: "point", at: triangle[label], tone: "b", label }));

const shapes = (position: Vec3): Preset["shapes"] => ({
  p: { kind: "point", label: "p", position },
  triangle: { kind: "triangle", a: [0, 0, 0], b: [1, 0, 0], c: [0, 1, 0] },
});

export const beyondAnEdge: Mistake<Point, Triangle> = {
  code,
  source,
  preset: {
    description: "A point far outside a triangle, on the line through its corners b and c.",
    shapes: shapes([2, -1, 0]),
    view: [0, 0.05, 1],
  },
  snap: 0.25,
  fault:
    "The normal u is the judge of the other two, but on the line through b and c it is zero, and agrees with anything. Drag p along the dashed line, then off it.",
  mend: "The triangle's own normal n never vanishes, so it can judge all three. It also measures how far p is from the plane.",
  evidence({ position: p }, { a, b, c }, say) {
    const normal = (from: Vec3, to: Vec3): Vec3 => cross(sub(from, p), sub(to, p));
    const u = normal(b, c);
    const [uv, uw] = [normal(c, a), normal(a, b)].map((other) => formatNumber(dot(u, other)));
    return say`u = ${formatVector(u)}, so u · v = ${uv!} and u · w = ${uw!}.`;
  },
  marksAlone: true,
  marks: (_, triangle) => [
    {
      kind: "line",
      through: triangle.b,
      direction: sub(triangle.c, triangle.b),
      stroke: "dashed",
      ...PHANTOM,
    },
    ...cornerLabels(triangle),
  ],
};

export const offThePlane: Mistake<Point, Triangle> = {
  ...beyondAnEdge,
  preset: {
    description: "A point that hovers in front of a triangle.",
    shapes: shapes([0.25, 0.25, 0.1]),
    view: [1, 0.15, 0.14],
  },
  snap: 0.05,
  fault:
    "Nothing asks whether p is in the triangle's plane. Just off it, the three normals lean only a little, and still agree. Drag p away from the triangle until the faulty test notices.",
  marksAlone: undefined,
  marks: (_, triangle) => cornerLabels(triangle),
};
