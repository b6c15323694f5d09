import { SphereGeometry } from "three";
import { expect, test } from "vitest";
import { inWords } from "../../src/figure/readout/finding.ts";
import { summarise } from "../../src/figure/readout/summary.ts";
import { READOUT } from "../../src/figure/readout/words.ts";
import {
  aabb,
  plane,
  point,
  ray,
  segment,
  sphere,
  triangle,
  triangleMesh,
} from "../../src/geometry/index.ts";
import { translate } from "../../src/messages/section.ts";
import { Registry } from "../../src/scene/Registry.ts";

const ball = (x, radius = 1) => sphere({ center: [x, 0, 0], radius });
const floor = (distance) => plane({ normal: [0, 1, 0], distance });
const eastward = (x, y) => ray({ origin: [x, y, 0], direction: [1, 0, 0] });
const flat = triangle({ a: [0, 0, 0], b: [2, 0, 0], c: [0, 0, 2] });

function said(a, b) {
  const registry = new Registry();
  for (const [id, shape] of Object.entries({ A: a, B: b })) {
    const member = { id, name: id, color: "", shape, flat: null };
    registry.add(member);
    registry.described(member);
  }
  const { word, detail } = inWords(summarise(registry, undefined), translate(READOUT));
  return `${word}: ${detail.map((part) => part.name ?? part).join("")}`;
}

function globe(radius, x = 0) {
  const { attributes, index } = new SphereGeometry(radius, 100, 50);
  return triangleMesh({ vertices: attributes.position.array, indices: index.array, position: [x, 0, 0] });
}
const sheet = triangleMesh({ vertices: [-9, 0, -9, 9, 0, -9, 0, 0, 9] });

test.each([
  [
    sheet,
    sphere({ center: [0, 0.75, 0], radius: 1 }),
    "Overlapping: B is 0.25 deep in the surface of A, at triangle 0.",
  ],
  [globe(1), globe(1, 2.5), "Separate: A and B are 0.5 apart."],
  [
    globe(1),
    globe(2),
    "Separate: A and B do not meet. The distance was not measured: it would take too long.",
  ],
  [ball(0), ball(2.3), "Separate: A and B are 0.3 apart."],
  [ball(0), ball(2.0004), "Separate: A and B are 0.0004 apart."],
  [ball(0, 0.1), ball(0.3, 0.2), "Touching: A and B just touch."],
  [ball(0), ball(1.5), "Overlapping: The shortest move that parts A and B is 0.5."],
  [ball(0, 2), aabb({ halfSize: [1, 1, 1] }), "Inside: B lies wholly inside A."],
  [ball(0, 1.5), aabb({ halfSize: [1, 1, 1] }), "Overlapping: The shortest move that parts A and B is 2.5."],
  [ball(0), ball(0), "Coincident: A and B are the same shape."],
  [floor(0), floor(2), "Parallel: A and B are 2 apart, and never meet."],
  [floor(1), plane({ normal: [0, -1, 0], distance: -1 }), "Coincident: A and B are the same plane."],
  [floor(0), plane({ normal: [1, 1, 0], distance: 3 }), "Crossing: A and B meet in a line, at 45°."],
  [ball(0), floor(1), "Touching: A just touches B."],
  [flat, floor(0), "Touching: A lies in B."],
  [ball(0), point({ position: [0.25, 0, 0] }), "Inside: B is inside A, 0.75 from its surface."],
  [point({ position: [0.5, 1, 0.5] }), flat, "Outside: A is 1 away from B."],
  [eastward(-3.4, 0), ball(0), "Hit: A hits B at t = 2.4."],
  [eastward(-3, 1), ball(0), "Hit: A hits B at t = 3, just grazing it."],
  [ball(0), eastward(0, 0), "Hit: B starts inside A, so it hits at t = 0."],
  [eastward(0, 1), floor(0), "Miss: A runs parallel to B, 1 away."],
  [eastward(0, 0), floor(0), "Hit: A lies in B, so it hits at t = 0."],
  [
    segment({ start: [-1, 0, 0], end: [1, 0, 0] }),
    segment({ start: [0, -1, 0], end: [0, 1, 0] }),
    "Meeting: A and B share at least one point.",
  ],
])("the readout speaks for its pair: %#", (a, b, expected) => {
  expect(said(a, b)).toBe(expected);
});
