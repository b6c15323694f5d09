import { expect, test } from "vitest";
import { contact, intersects, segment, triangleMesh } from "../../src/geometry/index.ts";
import { bodyAt, RADIUS, walk } from "../../src/lessons/characters/character/mover.ts";
import { CORNERS } from "../../src/lessons/characters/character/level.ts";
import { sheet } from "../../src/lessons/characters/mesh.ts";
import { add, distance } from "../../src/vector.ts";
import { randomFrom } from "../oracle/randomShapes.ts";

const wall = ([x, z], [u, v], lean = 0) => sheet([x, 0, z], [u, 0, v], [x + lean, 4, z], [3, 2]);
const rulesFor = (vertices) => ({ level: triangleMesh({ vertices }), skin: 0.02, leastUp: Math.SQRT1_2 });

/** The lesson's level, closed in, with a sharp corner and a wall that hangs over. */
const ROOM = rulesFor([
  ...CORNERS,
  ...wall([-4, -3], [-4, 1], 0.8),
  ...wall([-4, 1], [4, 1]),
  ...wall([-4, 0.9], [-1, -0.3]),
]);

/** Each stride keeps its way for a while, as a player's does. */
function* strides(seed, count, longest) {
  const { between } = randomFrom(seed);
  for (let made = 0; made < count;) {
    const [angle, size] = [between(0, 2 * Math.PI), between(0.02, longest)];
    for (let left = between(3, 25); left > 0; left--, made++)
      yield [size * Math.cos(angle), 0, size * Math.sin(angle)];
  }
}

test.each([
  [1, 0.15],
  [2, 0.15],
  [3, 0.4],
  [4, 3],
])("walk %i, in strides of up to %s, never enters the level nor sticks in it", (seed, longest) => {
  let feet = [-2, 0.02, -2];
  const places = [];
  for (const stride of strides(seed, 700, longest)) {
    const next = walk(feet, stride, ROOM);
    expect(contact(ROOM.level, bodyAt(next)).distance).toBeGreaterThan(0);
    expect(
      Math.abs(next[0]) < 4 && Math.abs(next[2] + 1) < 2 && next[1] > 0,
      `inside at ${next.join()}`,
    ).toBe(true);
    // A long stride may go round the end of a wall.
    const [start, end] = [feet, next].map((at) => add(at, [0, RADIUS, 0]));
    expect(longest < 1 && intersects(ROOM.level, segment({ start, end }))).toBe(false);
    places.push((feet = next));
  }
  expect(Math.max(...places.slice(-200).map((place) => distance(place, feet)))).toBeGreaterThan(1);
});

test("on a flat floor with seams, every stride is made in full", () => {
  const floor = rulesFor(sheet([-15, 0, -15], [15, 0, -15], [-15, 0, 15], [50, 50]));
  let feet = [0, 0.02, 0];
  for (const stride of strides(5, 600, 0.15)) {
    const wanted = add(feet, stride);
    feet = walk(feet, stride, floor);
    expect(distance(feet, wanted)).toBeLessThan(1e-9);
  }
});

test("it stands still on a ramp within the limit, and slides off one beyond it", () => {
  const drift = (rise) => {
    const ramp = rulesFor(sheet([-5, -5 * rise, -5], [5, 5 * rise, -5], [-5, -5 * rise, 5], [4, 4]));
    let feet = [0, 0.6, 0];
    for (let i = 0; i < 15; i++) feet = walk(feet, [0, 0, 0], ramp);
    return Math.abs(feet[0]);
  };
  expect(drift(0.8)).toBeLessThan(0.02);
  expect(drift(1.2)).toBeGreaterThan(0.5);
});
