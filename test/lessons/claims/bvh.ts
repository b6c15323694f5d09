import { expect } from "vitest";
import { raycast } from "../../../src/geometry/index.ts";
import { descend, nodesAt } from "../../../src/lessons/meshes/bvh/descend.ts";
import { KNOT } from "../../../src/lessons/meshes/bvh/knot.ts";
import { triangleCount } from "../../../src/lessons/meshes/triangles.ts";

const built = (level) => ({
  word: `Level ${level}`,
  holds(scene) {
    const nodes = nodesAt(KNOT, scene.dial("level"));
    expect(nodes).toHaveLength(2 ** level);
    const held = nodes.flatMap(({ triangles }) => triangles).sort((p, q) => p - q);
    expect(held).toEqual([...Array(triangleCount(KNOT)).keys()]);
  },
});

const cast = (word) => ({
  word,
  holds(scene) {
    const { nearest, boxes } = descend(scene.shape("ray"), KNOT);
    expect(nearest !== null).toBe(word === "Hit");
    expect(nearest?.distance ?? -1).toBeCloseTo(raycast(scene.shape("ray"), KNOT)?.distance ?? -1, 9);
    // The level that the case opens on shows boxes of both sorts.
    const shown = boxes.filter(({ level }) => level === scene.dial("level"));
    expect(new Set(shown.map(({ opened }) => opened)).size).toBe(2);
  },
});

export const cases = {
  "first-split": built(1),
  "level-three": built(3),
  leaves: built(8),
  descent: cast("Hit"),
  "to-the-leaves": cast("Hit"),
  miss: cast("Miss"),
  challenge: cast("Hit"),
};

export const solution = { ray_direction_y: 1.16 };
export const nearMiss = { ray_direction_y: 0.04 };
export const falsePasses = {
  "a costly hit": { ray_direction_y: 0.58 },
  "pointing away": { ray_direction_x: -1 },
};

export function quotes(of) {
  const { boxes, tested } = descend(of("descent").ray, KNOT);
  const level = (preset) => {
    const nodes = nodesAt(KNOT, of(preset).scene.dial("level"));
    return [nodes.length, nodes[0].triangles.length];
  };
  return {
    "This knot has": triangleCount(KNOT),
    "In all it tests": [boxes.length, tested.length],
    "Three rounds give": level("level-three"),
    "Here that leaves": level("leaves"),
    "among them, with": descend(of("miss").ray, KNOT).tested.length,
  };
}
