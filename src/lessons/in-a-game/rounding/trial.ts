import { unit } from "../../../geometry/vector.ts";
import { add, along, cross, scale, sub, type Vec3 } from "../../../vector.ts";
import type { LessonState } from "../../frame/index.ts";
import { inPlane, type Corners, type Test } from "./tests.ts";

/** The triangle at size 1. Its coordinates fill all their digits, so that no power of ten makes them come out round. */
export const MODEL: Corners = [
  [-Math.sqrt(0.35), Math.sqrt(0.011), Math.sqrt(0.17)],
  [Math.sqrt(0.37), Math.sqrt(0.041), Math.sqrt(0.26)],
  [Math.sqrt(0.012), Math.sqrt(0.5), -Math.sqrt(0.24)],
];
const NORMAL = unit(cross(sub(MODEL[1], MODEL[0]), sub(MODEL[2], MODEL[0])))!;

/** A point by its weights for b and c, and its height over the plane as a share of the triangle's size. */
export interface Sample {
  readonly beta: number;
  readonly gamma: number;
  readonly lift: number;
}

const ROWS = 8;
const LIFT = 0.3;

/** 45 points in the plane, and 5 plainly above it. */
export const SAMPLES: readonly Sample[] = [
  ...Array.from({ length: ROWS + 1 }, (_, i) =>
    Array.from({ length: ROWS + 1 - i }, (__, j) => ({ beta: i / ROWS, gamma: j / ROWS, lift: 0 })),
  ).flat(),
  ...[
    [0, 0],
    [0, 0.5],
    [0, 1],
    [0.5, 0.5],
    [1, 0],
  ].map(([beta, gamma]) => ({ beta: beta!, gamma: gamma!, lift: LIFT })),
];

export function place([a, b, c]: Corners, { beta, gamma, lift }: Sample, size: number): Vec3 {
  const onPlane = along(along(a, sub(b, a), beta), sub(c, a), gamma);
  return along(onPlane, NORMAL, lift * size);
}

/** Each is a power of ten: the size, the distance from the origin in such sizes, and ε. */
export interface Setting {
  readonly size: number;
  readonly away: number;
  readonly epsilon: number;
}

export const settingOf = (scene: LessonState): Setting => ({
  size: scene.dial("size"),
  away: scene.dial("away"),
  epsilon: scene.dial("epsilon"),
});

// Parsing is correctly rounded in every browser; `10 ** power` need not be.
const tenTo = (power: number): number => Number(`1e${Math.round(power)}`);

/** Builds the triangle and its points at their true size, and returns those that a test gets wrong. */
export function mistakes(test: Test, { size, away, epsilon }: Setting): Sample[] {
  const offset: Vec3 = [tenTo(away), tenTo(away), tenTo(away)];
  const grown = (corner: Vec3): Vec3 => scale(add(corner, offset), tenTo(size));
  const corners: Corners = [grown(MODEL[0]), grown(MODEL[1]), grown(MODEL[2])];
  return SAMPLES.filter((sample) => {
    const answer = inPlane(corners, place(corners, sample, tenTo(size)), tenTo(epsilon))[test];
    return answer !== (sample.lift === 0);
  });
}

/** The sizes in the table. */
export const SIZES = [-12, -9, -6, -3, 0, 3, 6, 9, 12];

const RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹";

export const formatPower = (power: number): string =>
  power === 0
    ? "1"
    : `10${String(power)
        .replace("-", "⁻")
        .replace(/\d/g, (digit) => RAISED[Number(digit)]!)}`;
