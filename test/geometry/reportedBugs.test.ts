// Inputs of the kinds that users of other libraries have reported as bugs, with their exact answers.
import { expect, test } from "vitest";
import { contact, raycast } from "../../src/geometry/index.ts";
import { checkPair } from "../oracle/contract.ts";
import { build } from "../oracle/families.ts";
import { expectVerdict } from "./support.ts";

const CASES = [
  {
    name: "the order of two triangles does not matter when a corner lies in the other's plane",
    a: {
      kind: "triangle",
      a: [32.22699737548828, 1.2630000114440918, -11.8149995803833],
      b: [31.316997528076172, 1.2630000114440918, -11.739999771118164],
      c: [32.22699737548828, 1.2630000114440918, -11.739999771118164],
    },
    b: {
      kind: "triangle",
      a: [31.316997528076172, 1.933000087738037, -7.585000038146973],
      b: [31.316997528076172, -0.8669999837875366, -7.295000076293945],
      c: [31.316997528076172, -0.8669999837875366, -7.585000038146973],
    },
    distance: 4.154999732971191,
  },
  {
    name: "triangles far apart in one tilted plane do not touch",
    a: {
      kind: "triangle",
      a: [12.3015, -0.253368, 5.49101],
      b: [18.6765, -2.55337, 4.91756],
      c: [12.3015, -2.55337, 4.91756],
    },
    b: {
      kind: "triangle",
      a: [-11.9885, -0.253368, 5.49101],
      b: [1.61448, -0.253368, 5.49101],
      c: [1.61448, -2.55337, 4.91756],
    },
    distance: 10.68702,
  },
  {
    name: "a ray through a triangle's edge hits it",
    a: { kind: "ray", origin: [90, -150, 1077.1], direction: [0, 0.99503726, 0.099503726] },
    b: { kind: "triangle", a: [90, -150, 1077], b: [90, -120, 1109], c: [120, -150, 1076] },
    distance: 0.0,
    firstHit: 0.103964231,
  },
  {
    name: "a ray does not slip through an edge that two triangles share",
    a: { kind: "ray", origin: [0, 0, 10], direction: [0.30458447, 0.30458447, -0.9024725] },
    b: { kind: "triangle", a: [-5, -5, 0], b: [5, -5, 0], c: [5, 5, 0] },
    distance: 0.0,
    firstHit: 11.080670115,
  },
  {
    name: "a ray in the plane of a box's face gives no 0 × ∞",
    a: { kind: "ray", origin: [1, 0, -3], direction: [0, 0, 1] },
    b: { kind: "aabb", center: [0, 0, 0], halfSize: [1, 1, 1] },
    distance: 0.0,
    firstHit: 2.0,
  },
  {
    name: "a ray that starts inside a sphere hits it",
    a: { kind: "ray", origin: [0.25, 0, 0], direction: [1, 0, 0] },
    b: { kind: "sphere", center: [0, 0, 0], radius: 1 },
    distance: -0.75,
    firstHit: 0.0,
  },
  {
    name: "a box meets a plane on the side that its distance says",
    a: { kind: "aabb", center: [0, 5, 0], halfSize: [1, 1, 1] },
    b: { kind: "plane", normal: [0, 1, 0], distance: 5 },
    distance: -1.0,
  },
  {
    name: "boxes with parallel edges overlap",
    a: { kind: "obb", center: [0, 0, 0], halfSize: [1, 1, 1], quaternion: [0, 0, 0, 1] },
    b: {
      kind: "obb",
      center: [1.5, 0, 0],
      halfSize: [1, 1, 1],
      quaternion: [0, 0.25881904510252074, 0, 0.9659258262890683],
    },
    distance: -0.8660254037844386,
  },
  {
    name: "a box away from the origin holds its own points",
    a: { kind: "obb", center: [6, 0, 0], halfSize: [2, 2, 2], quaternion: [0, 0, 0, 1] },
    b: { kind: "point", position: [7.5, 0, 0] },
    distance: -0.5,
  },
  {
    name: "a point beside a triangle is not in it",
    a: { kind: "point", position: [22.01, 3.7, -0.291] },
    b: { kind: "triangle", a: [21.94, 3.7, 0], b: [22.255, 3.7, -0.315], c: [22.255, 3.5, -0.315] },
    distance: 0.15627059864222587,
  },
];

test.each(CASES)("$name", ({ a, b, distance, firstHit }) => {
  expectVerdict(build(a), build(b), distance <= 0);
  expect(contact(build(a), build(b)).distance).toBeCloseTo(distance, 9);
  if (a.kind === "ray") expect(raycast(build(a), build(b)).distance).toBeCloseTo(firstHit, 8);
  checkPair(a, b);
});
