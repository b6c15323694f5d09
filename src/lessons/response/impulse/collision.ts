import { sphere } from "../../../geometry/index.ts";
import { add, dot, scale, type Vec3 } from "../../../vector.ts";
import { perRun } from "../../kit/timeline.ts";
import { bodyOf, type Body } from "../body.ts";
import { fromImpact, simulate } from "../run.ts";
import { IN_SPACE } from "../solver.ts";

export const SPEED = 2;

export const runOf = perRun((scene) => {
  const mass = scene.dial("mass");
  const a = bodyOf(sphere({ center: scene.shape("start", "point").position, radius: 0.5 }), 1, [SPEED, 0, 0]);
  const b = bodyOf(sphere({ radius: 0.5 * Math.cbrt(mass) }), mass);
  const settings = { ...IN_SPACE, restitution: scene.dial("restitution") };
  const frames = simulate([a, b], settings, 180, ({ bodies }) =>
    bodies.some(({ center }) => center[0] > 3.2),
  );
  return fromImpact(frames, settings);
});

export const momentumOf = (bodies: readonly Body[]): Vec3 =>
  bodies.map(({ velocity, inverseMass }) => scale(velocity, 1 / inverseMass)).reduce(add);

/** Of bodies that do not spin. */
export const energyOf = (bodies: readonly Body[]): number =>
  bodies.reduce((sum, { velocity, inverseMass }) => sum + dot(velocity, velocity) / (2 * inverseMass), 0);
