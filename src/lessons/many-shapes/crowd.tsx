// The balls of the chapter's figures. The first of a crowd is the reader's.
import type { ReactNode } from "react";
import { MathUtils } from "three";
import { thin } from "../../explain/draw.ts";
import type { Mark } from "../../explain/index.ts";
import { sphere, type Sphere as Ball } from "../../geometry/index.ts";
import { Sphere } from "../../index.ts";
import type { Vec3 } from "../../vector.ts";
import type { LessonDefinition, LessonState, ShapeSpec } from "../frame/index.ts";
import { COLORS } from "../kit/colors.ts";
import type { Tests } from "./pairs.ts";

export const FLAT_AXES: readonly Vec3[] = [
  [1, 0, 0],
  [0, 1, 0],
];

/** Numbers from -1 to 1, four for each ball. They are seeded, so that every reader sees the same crowd. */
export const DRAWS = Array.from({ length: 200 }, (_, i) => {
  if (i === 0) MathUtils.seededRandom(11);
  const draw = (): number => 2 * MathUtils.seededRandom() - 1;
  return [draw(), draw(), draw(), draw()] as const;
});

/** Balls of about this radius, whose centres reach so far from the origin. */
export const scattered = (count: number, reach: Vec3, radius: number): Ball[] =>
  DRAWS.slice(0, count).map(([x, y, z, size]) =>
    sphere({ center: [x * reach[0], y * reach[1], z * reach[2]], radius: radius * (1 + size / 4) }),
  );

export const ownBall = (center: Vec3, radius: number): ShapeSpec => ({
  kind: "sphere",
  label: "ball",
  center,
  radius,
  color: COLORS.b,
  passive: true,
});

const LARGEST = 3;

/** A larger ball would only fill more cells than there is time to list. */
export const keepSmall: LessonDefinition["constrain"] = (wanted, id) =>
  id === "ball"
    ? { ball_radius: Math.min(LARGEST, wanted.values.ball_radius!) }
    : ({} as Record<string, number>);

export function ballIn(scene: LessonState): Ball {
  const { center, radius } = scene.shape("ball", "sphere");
  return sphere({ center, radius: Math.min(LARGEST, radius) });
}

export const partnersOf = ({ tested }: Tests, ball: number): number[] =>
  tested.flatMap(([i, j]) => (i === ball ? j : j === ball ? i : []));

/** A line to each ball that the reader's was tested against. */
export const partnerLines = (balls: readonly Ball[], tests: Tests): Mark[] =>
  partnersOf(tests, 0).map((other) => thin(balls[0]!.center, balls[other]!.center, "b"));

/** Pink if it meets another, blue if it was tested and is clear, and else grey. */
export function colorOf({ tested, met }: Tests, ball: number): string {
  const isIn = (pairs: Tests["met"]): boolean => pairs.some((pair) => pair.includes(ball));
  return isIn(met) ? COLORS.hit : isIn(tested) ? COLORS.a : COLORS.muted;
}

export function Balls({
  balls,
  tests,
  from = 1,
}: {
  balls: readonly Ball[];
  tests: Tests;
  from?: number;
}): ReactNode {
  return balls.map(
    ({ center, radius }, i) =>
      i >= from && <Sphere key={i} center={center} radius={radius} color={colorOf(tests, i)} passive />,
  );
}

export function countsOf({ say }: LessonState, { length }: readonly Ball[], { tested, met }: Tests): string {
  return say`Exact tests: ${tested.length}, of ${(length * (length - 1)) / 2} pairs. Pairs that meet: ${met.length}.`;
}
