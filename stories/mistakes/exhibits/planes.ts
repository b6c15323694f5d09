// oxlint-disable import/default -- Vite gives a ?raw import its default export
import { formatNumber } from "../../../src/explain/format.ts";
import { closestPoint, type Plane, type Ray, type Sphere } from "../../../src/geometry/index.ts";
import { along, cross, dot, length } from "../../../src/geometry/vector.ts";
import * as behindCode from "../code/behindRay.ts";
import behindSource from "../code/behindRay.ts?raw";
import * as crossCode from "../code/planeCross.ts";
import crossSource from "../code/planeCross.ts?raw";
import * as signCode from "../code/planeSign.ts";
import signSource from "../code/planeSign.ts?raw";
import { PHANTOM, type Mistake } from "../mistake.ts";

export const parallelPlanes: Mistake<Plane, Plane> = {
  code: crossCode,
  source: crossSource,
  preset: {
    description: "Two parallel planes, whose normals differ only by rounding.",
    shapes: {
      a: { kind: "plane", label: "A", normal: [1, 3, 0], distance: 0 },
      b: { kind: "plane", label: "B", normal: [0.1, 0.3, 0], distance: 1.25 },
    },
    view: [0.1, 0.35, 1],
  },
  snap: 0.25,
  fault:
    "The normals (1, 3, 0) and (0.1, 0.3, 0) are parallel, but rounding leaves their cross product a hair above zero. Drag B as far off as you like: the faulty test still says that they meet.",
  mend: "An angle that rounding could explain counts as parallel. Parallel planes then meet exactly when they are the same plane.",
  evidence(a, b, say) {
    const sine = length(cross(a.normal, b.normal));
    return sine === 0
      ? "The cross product's length is 0."
      : say`The cross product's length is ${formatNumber(sine)}, which is not 0.`;
  },
};

export const coincidentPlanes: Mistake<Plane, Plane> = {
  ...parallelPlanes,
  preset: {
    description: "One plane given twice, with opposite normals.",
    shapes: {
      a: { kind: "plane", label: "A", normal: [0, 1, 0], distance: 1 },
      b: { kind: "plane", label: "B", normal: [0, -1, 0], distance: -1 },
    },
    view: [0.3, 0.35, 1],
    zoom: 1.4,
  },
  fault:
    "A and B are one plane, so they share every point, but their cross product is zero. Drag B off A and back: the faulty test cannot tell the difference.",
};

export const planeSign: Mistake<Sphere, Plane> = {
  code: signCode,
  source: signSource,
  preset: {
    description: "A sphere well below a plane, cut by that plane's mirror image about the origin.",
    shapes: {
      ball: { kind: "sphere", label: "ball", center: [1.2, -0.8, 0], radius: 0.6 },
      plane: { kind: "plane", label: "plane", normal: [0, 1, 0], distance: 1 },
    },
    view: [0.15, 0.25, 1],
    target: [0.6, -0.1, 0],
  },
  fault:
    "The plane is stored as n · p = d, and tested with the formula for n · p + d = 0. Drag the plane towards the origin: its mirror image comes to meet it.",
  mend: "Put a point of the plane into the formula, and it must give 0. With n · p = d, that takes a minus.",
  evidence({ center, radius }, { normal, distance }, say) {
    const [wrong, right] = [distance, -distance].map((d) => formatNumber(dot(normal, center) + d, 1e-9));
    return say`It puts the centre at height ${wrong!}, with radius ${formatNumber(radius)}. The real height is ${right!}.`;
  },
  marks({ center, radius }, plane) {
    const through = closestPoint({ ...plane, distance: -plane.distance }, center);
    return [
      {
        kind: "plane",
        through,
        normal: plane.normal,
        radius: 2.2 + radius,
        ...PHANTOM,
        label: "the faulty test's plane",
      },
      { kind: "point", at: [0, 0, 0], tone: "ink", label: "origin" },
    ];
  },
};

const crossing = ({ origin, direction }: Ray, { normal, distance }: Plane): number =>
  (distance - dot(normal, origin)) / dot(normal, direction);

export const behindRay: Mistake<Ray, Plane> = {
  code: behindCode,
  source: behindSource,
  preset: {
    description: "A ray that points away from a plane. Its line, drawn backwards, meets the plane.",
    shapes: {
      ray: { kind: "ray", label: "ray", origin: [0, 1.2, 0], direction: [-0.6, 0.8, 0] },
      plane: { kind: "plane", label: "plane", normal: [0, 1, 0], distance: 0 },
    },
    view: [0.1, 0.3, 1],
    target: [0, 0.8, 0],
  },
  fault:
    "Any t that solves the equation is taken for a hit, even one behind the ray's origin. Aim the ray wherever you like: unless it is parallel, it “hits”.",
  mend: "The equation is that of the whole line. The ray is only the half with t ≥ 0.",
  evidence(ray, plane, say) {
    const t = crossing(ray, plane);
    return Number.isFinite(t)
      ? say`The line meets the plane at t = ${formatNumber(t)}.`
      : "The ray is parallel to the plane.";
  },
  marksAlone: true,
  marks(ray, plane, say) {
    const t = crossing(ray, plane);
    if (!(t < 0 && t > -1e6)) return [];
    const at = along(ray.origin, ray.direction, t);
    return [
      { kind: "segment", start: ray.origin, end: at, stroke: "dashed", ...PHANTOM },
      { kind: "point", at, ...PHANTOM, label: say`false hit, t = ${formatNumber(t)}` },
    ];
  },
};
