import { expect, test } from "vitest";
import { inWords } from "../../src/figure/readout/finding.ts";
import { verdictOf } from "../../src/figure/readout/verdict.ts";
import { READOUT } from "../../src/figure/readout/words.ts";
import { aabb, contact, plane, point, ray, segment, sphere, triangle } from "../../src/geometry/index.ts";
import { translate } from "../../src/messages/section.ts";

const ball = (x, radius = 1) => sphere({ center: [x, 0, 0], radius });
const floor = (distance) => plane({ normal: [0, 1, 0], distance });
const eastward = (x, y) => ray({ origin: [x, y, 0], direction: [1, 0, 0] });
const flat = triangle({ a: [0, 0, 0], b: [2, 0, 0], c: [0, 0, 2] });

test.each([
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
  const finding = verdictOf(
    { name: "A", color: "", shape: a },
    { name: "B", color: "", shape: b },
    contact(a, b),
  );
  const { word, detail } = inWords(finding, translate(READOUT));
  expect(`${word}: ${detail.map((part) => part.name ?? part).join("")}`).toBe(expected);
});
