// Each library's own form of a shape, and its own test for each pair that it has one for.
import { box3, obb3, raycast3 } from "math/shapes";
import { Box3, Matrix3, Ray, Sphere, Triangle, Vector3 } from "three";
import { ExtendedTriangle } from "three-mesh-bvh";
import { OBB } from "three/addons/math/OBB.js";

const vector = (v) => new Vector3(...v);
const copy = (v) => [v[0], v[1], v[2]];
const corner = ({ center, halfSize }, side) => center.map((x, i) => x + side * halfSize[i]);

const target = new Vector3();
const three = {
  shapes: {
    sphere: ({ center, radius }) => new Sphere(vector(center), radius),
    aabb: (box) => new Box3(vector(corner(box, -1)), vector(corner(box, 1))),
    obb: ({ center, halfSize, axes }) =>
      new OBB(vector(center), vector(halfSize), new Matrix3().fromArray(axes.flat())),
    ray: ({ origin, direction }) => new Ray(vector(origin), vector(direction)),
    triangle: ({ a, b, c }) => new Triangle(vector(a), vector(b), vector(c)),
  },
  tests: {
    "sphere-sphere": (a, b) => a.intersectsSphere(b),
    "sphere-aabb": (sphere, box) => box.intersectsSphere(sphere),
    "aabb-aabb": (a, b) => a.intersectsBox(b),
    "sphere-obb": (sphere, box) => box.intersectsSphere(sphere),
    "obb-obb": (a, b) => a.intersectsOBB(b),
    "ray-triangle": (ray, { a, b, c }) => ray.intersectTriangle(a, b, c, false, target) !== null,
    "ray-aabb": (ray, box) => ray.intersectsBox(box),
    "ray-sphere": (ray, sphere) => ray.intersectsSphere(sphere),
    "triangle-aabb": (triangle, box) => box.intersectsTriangle(triangle),
  },
};

/** A ray of `math` has a length; this one crosses the whole scene. */
const RAY_LENGTH = 1000;
const result = raycast3.createIntersectsTriangleResult();
const math = {
  shapes: {
    sphere: ({ center, radius }) => ({ center: copy(center), radius }),
    aabb(box) {
      const [min, max] = [corner(box, -1), corner(box, 1)];
      return [min[0], min[1], min[2], max[0], max[1], max[2]];
    },
    obb: ({ center, halfSize, quaternion }) =>
      obb3.setFromCenterHalfExtentsQuaternion(obb3.create(), center, halfSize, quaternion),
    ray: ({ origin, direction }) => ({ origin: copy(origin), direction: copy(direction) }),
    triangle: ({ a, b, c }) => ({ a: copy(a), b: copy(b), c: copy(c) }),
  },
  tests: {
    "sphere-aabb": (sphere, box) => box3.intersectsSphere(box, sphere),
    "aabb-aabb": box3.intersectsBox3,
    "obb-obb": obb3.intersectsOBB3,
    "ray-triangle"({ origin, direction }, { a, b, c }) {
      raycast3.intersectsTriangle(result, origin, direction, RAY_LENGTH, a, b, c, false);
      return result.hit;
    },
    "ray-aabb": ({ origin, direction }, box) => raycast3.intersectsBox3(origin, direction, RAY_LENGTH, box),
    "triangle-aabb": ({ a, b, c }, box) => box3.intersectsTriangle3(box, a, b, c),
  },
};

const bvh = {
  shapes: {
    triangle({ a, b, c }) {
      const triangle = new ExtendedTriangle(vector(a), vector(b), vector(c));
      // Its cached plane and bounds are made here, outside the timing.
      triangle.update();
      return triangle;
    },
  },
  tests: { "triangle-triangle": (a, b) => a.intersectsTriangle(b) },
};

export const PEERS = { three, math, "three-mesh-bvh": bvh };
