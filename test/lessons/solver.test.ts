// The solver against closed forms.
import { expect, test } from "vitest";
import { obb, plane, sphere } from "../../src/geometry/index.ts";
import { bodyOf, fixed } from "../../src/lessons/response/body.ts";
import { simulate } from "../../src/lessons/response/run.ts";
import { IN_SPACE, relativeVelocity, solve, USUAL } from "../../src/lessons/response/solver.ts";
import { TOP, towerOf } from "../../src/lessons/response/stacking/tower.ts";
import { add, cross, distance, dot, length, scale } from "../../src/vector.ts";
import { randomFrom } from "../oracle/randomShapes.ts";
import { expectQuoted } from "./quoted.ts";

const { between } = randomFrom(25);
const vector = (size) => [0, 1, 2].map(() => between(-size, size));

/** Angular momentum about the centre, from the textbook's inertias and not the solver's. */
function turning({ shape, spin, inverseMass }) {
  if (shape.kind === "sphere") return scale(spin, (2 / 5) * (shape.radius ** 2 / inverseMass));
  const sides = shape.halfSize.map((half) => 2 * half);
  const inertia = (i) => (dot(sides, sides) - sides[i] ** 2) / 12 / inverseMass;
  return shape.axes.map((axis, i) => scale(axis, inertia(i) * dot(axis, spin))).reduce(add);
}

const moving = ({ velocity, inverseMass }) => scale(velocity, 1 / inverseMass);
const momenta = (bodies) => [
  bodies.map(moving).reduce(add),
  bodies.map((body) => add(turning(body), cross(body.center, moving(body)))).reduce(add),
];
const energy = (bodies) =>
  bodies.reduce((sum, body) => sum + dot(moving(body), body.velocity) + dot(turning(body), body.spin), 0) / 2;

/** A spinning box, and a ball or another box that overlaps it. */
function collisions(makeOther) {
  const box = (center) =>
    obb({ center, halfSize: [0, 1, 2].map(() => between(0.3, 1)), rotation: vector(3) });
  return Array.from({ length: 300 }, () =>
    [box([0, 0, 0]), makeOther(vector(1), box)].map((shape) => ({
      ...bodyOf(shape, between(0.2, 5), vector(3)),
      spin: vector(3),
    })),
  );
}
const WITH_BALLS = collisions((center) => sphere({ center, radius: 0.6 }));

function struck(settings) {
  const frames = WITH_BALLS.map((before) => ({ before, ...solve(before, [], { ...IN_SPACE, ...settings }) }));
  const hits = frames.filter(({ contacts }) => contacts[0]?.speed < 0);
  expect(hits.length).toBeGreaterThan(80);
  return hits;
}

test("momentum and angular momentum are kept, with any bounce, friction and number of contacts", () => {
  for (const before of [...WITH_BALLS, ...collisions((center, box) => box(center))]) {
    const { bodies } = solve(before, [], {
      ...USUAL,
      gravity: 0,
      restitution: between(0, 1),
      friction: between(0, 1),
    });
    expectQuoted(momenta(bodies), momenta(before), 1e-9);
  }
});

test("restitution 1 keeps the energy, in a single pass", () => {
  for (const { before, bodies } of struck({ restitution: 1, passes: 1 }))
    expect(energy(bodies)).toBeCloseTo(energy(before), 9);
});

test("restitution 0 leaves no speed along the normal", () => {
  for (const {
    contacts: [{ a, b, point, normal }],
  } of struck({ restitution: 0, passes: 1 }))
    expect(dot(relativeVelocity(a, b, point), normal)).toBeCloseTo(0, 9);
});

const FLOOR = fixed(plane({ normal: [0, 1, 0], distance: 0 }));

test("under gravity, a ball with restitution 1 comes back to its height", () => {
  const run = simulate(
    [FLOOR, bodyOf(sphere({ center: [0, 2.5, 0], radius: 0.5 }), 1)],
    { ...USUAL, restitution: 1, warmStart: false },
    600,
  );
  expect(Math.max(...run.slice(-90).map(({ bodies }) => bodies[1].center[1]))).toBeCloseTo(2.5, 6);
});

test.each([0.1, 0.3, 0.5, 0.9])(
  "with μ = %s a box sticks below tan θ = μ, and above it gains g (sin θ − μ cos θ)",
  (friction) => {
    function speedAfterASecond(angle) {
      const normal = [Math.sin(angle), Math.cos(angle), 0];
      const box = bodyOf(
        obb({ center: scale(normal, 0.3), halfSize: [0.6, 0.3, 0.5], rotation: [0, 0, -angle] }),
        3,
      );
      return length(
        simulate([fixed(plane({ normal, distance: 0 })), box], { ...USUAL, friction, passes: 20 }, 59).at(-1)
          .bodies[1].velocity,
      );
    }
    expect(speedAfterASecond(Math.atan(0.98 * friction))).toBeLessThan(1e-4);
    for (const angle of [1.02, 1.3].map((share) => Math.atan(share * friction)))
      expect(speedAfterASecond(angle)).toBeCloseTo(9.8 * (Math.sin(angle) - friction * Math.cos(angle)), 2);
  },
);

test.each([0.1, 0.8])("with μ = %s a solid ball ends up rolling at 5/7 of its speed", (friction) => {
  const ball = bodyOf(sphere({ center: [0, 0.4, 0], radius: 0.4 }), 2, [3, 0, -4]);
  const { velocity, spin } = simulate([FLOOR, ball], { ...USUAL, friction }, 120).at(-1).bodies[1];
  expectQuoted(
    [velocity, cross(spin, [0, 0.4, 0])],
    [0, 1].map(() => scale([3, 0, -4], 5 / 7)),
    1e-6,
  );
});

test("a tower of five boxes stands for ten seconds, and no box drifts by 1% of a side", () => {
  const tower = towerOf(TOP, 1);
  const drifts = simulate(tower, USUAL, 600).flatMap(({ bodies }) =>
    bodies.map(({ center }, i) => distance(center, tower[i].center)),
  );
  expect(Math.max(...drifts)).toBeLessThan(0.01);
});

test("a run repeats exactly, and leaves its start as it was", () => {
  const tower = towerOf([0.3, 5, 0.1], 1);
  expect(simulate(tower, USUAL, 60).at(-1).bodies).toEqual(simulate(tower, USUAL, 60).at(-1).bodies);
});
