// oxlint-disable import/default, import/namespace -- Vite gives a ?raw import its default export, and the compiler checks `version`
import { obb, plane, sphere } from "../../../src/geometry/index.ts";
import {
  FLOOR,
  isSnag,
  RESTING,
  slideOver,
  SLIPPERY,
} from "../../../src/lessons/characters/inner-edges/floor.ts";
import { coarse } from "../../../src/lessons/kit/numbers.ts";
import { spot } from "../../../src/lessons/kit/spot.ts";
import { viewDials } from "../../../src/lessons/kit/timeline.ts";
import { bodyOf, fixed } from "../../../src/lessons/response/body.ts";
import { simulate } from "../../../src/lessons/response/run.ts";
import { IN_SPACE, USUAL, type Settings } from "../../../src/lessons/response/solver.ts";
import { length, sub, type Vec3 } from "../../../src/vector.ts";
import * as clampEachCode from "../code/clampEach.ts";
import clampEachSource from "../code/clampEach.ts?raw";
import * as ownWayCode from "../code/ownWay.ts";
import ownWaySource from "../code/ownWay.ts?raw";
import * as partingCode from "../code/parting.ts";
import partingSource from "../code/parting.ts?raw";
import type { MotionMistake } from "../mistake.ts";

export const parting: MotionMistake = {
  source: partingSource,
  preset: {
    description:
      "Two balls collide twice over. With the faulty solver they stick together, and with the mend they part.",
    shapes: { start: spot("start", [-2.505, 0, 0]) },
    dials: viewDials(120, 0, 120),
    plane: "xy",
    target: [0, -0.7, 0],
    subject: [
      [-4, -2.2, 0],
      [3, 0.8, 0],
    ],
  },
  apart: [0, -1.4, 0],
  caption: [-3.5, 0, 0],
  fault:
    "A frame after the bounce the balls still overlap, and the faulty solver pulls their speeds together. Drag the start a little: it sticks only some of the time.",
  mend: "A contact may push, but never pull.",
  run(scene, version) {
    const a = bodyOf(sphere({ center: scene.shape("start", "point").position, radius: 0.5 }), 1, [2, 0, 0]);
    return simulate(
      [a, bodyOf(sphere({ radius: 0.5 }), 1)],
      { ...IN_SPACE, restitution: 0.5, limit: partingCode[version] },
      120,
    );
  },
  judge(run, say) {
    const isRight = run.every(({ contacts }) => contacts.every(({ push }) => push > -1e-9));
    const [a, b] = run.at(-1)!.bodies;
    const speed = coarse(length(sub(b!.velocity, a!.velocity)));
    return {
      word: isRight ? say`no pull` : say`a pull`,
      isRight,
      evidence: say`At the end they part at a speed of ${speed}.`,
    };
  },
};

export const clampEach: MotionMistake = {
  source: clampEachSource,
  preset: {
    description:
      "Two towers of three boxes. With the faulty solver one hops apart, and with the mend the other stands.",
    shapes: { start: spot("start", [0, 2.5, 0]) },
    dials: viewDials(160, 0, 180),
    view: [0.1, 0.15, 1],
    target: [1.8, 1.9, 0],
    subject: [
      [-2, -0.1, 0.5],
      [5.5, 4, 0.5],
    ],
    dragPlane: "xy",
  },
  apart: [3.6, 0, 0],
  caption: [-1.3, 0.4, 0],
  fault:
    "The faulty solver can add to a contact's impulse, but never take any back. Play the run: what it overdid in one frame it carries into the next.",
  mend: "Only the sum must be a push, so a later pass can undo an earlier one.",
  run(scene, version) {
    const [x, y, z] = scene.shape("start", "point").position;
    const places: Vec3[] = [
      [0, 0.5, 0],
      [0.06, 1.5, 0],
      [x, Math.max(2.5, y), z],
    ];
    const boxes = places.map((center) => bodyOf(obb({ center, halfSize: [0.5, 0.5, 0.5] }), 1));
    return simulate(
      [fixed(plane({ normal: [0, 1, 0], distance: 0 })), ...boxes],
      { ...USUAL, slop: 0.01, limit: clampEachCode[version] },
      180,
    );
  },
  judge(run, say) {
    const speed = coarse(Math.max(...run.slice(-10).map(({ bodies }) => length(bodies[1]!.velocity))));
    const isRight = speed < 0.05;
    return {
      word: isRight ? say`at rest` : say`restless`,
      isRight,
      evidence: say`After three seconds the lowest box moves at up to ${speed}.`,
    };
  },
};

export const ownWay: MotionMistake = {
  source: ownWaySource,
  preset: {
    description:
      "Two boxes slide over flat floors. With the faulty test one stops at a seam, and with the mend the other goes on.",
    shapes: { start: spot("start", [-2.39, RESTING, 0]) },
    dials: viewDials(60, 0, 97),
    view: [0.05, 0.5, 1],
    target: [-0.4, 0, 1.4],
    subject: [
      [-4, 0.6, -1],
      [3.1, 0, 3.7],
    ],
    dragPlane: "xz",
  },
  apart: [0, 0, 2.6],
  caption: [-3.7, 0, 0],
  fault:
    "The box has only just reached the next triangle, whose shortest way out is backwards. Drag the start across the floor: each seam is a low wall.",
  mend: "The mesh knows that the floor goes on, and gives only its normal.",
  run: (scene, version) =>
    slideOver(FLOOR, scene.shape("start", "point").position, 3, {
      ...SLIPPERY,
      find: ownWayCode[version] as Settings["find"],
    }),
  judge(run, say) {
    // The floor's rim is a real edge.
    const isRight = !run.some(({ contacts }) =>
      contacts.some(
        (contact) =>
          isSnag(contact) && Math.abs(contact.point[2]) < 0.95 && Math.abs(contact.point[0]) < 2.95,
      ),
    );
    const speed = coarse(run.at(-1)!.bodies[1]!.velocity[0]);
    return {
      word: isRight ? say`slides on` : say`catches`,
      isRight,
      evidence: say`It set out at a speed of 3, and ends at ${speed}.`,
    };
  },
};
