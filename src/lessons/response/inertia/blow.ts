import { obb, sphere } from "../../../geometry/index.ts";
import type { Vec3 } from "../../../vector.ts";
import { perRun } from "../../kit/timeline.ts";
import { bodyOf } from "../body.ts";
import { fromImpact, simulate } from "../run.ts";
import { IN_SPACE } from "../solver.ts";

/** A ball of mass 0.25 flies along x at a box of mass 1, whose half sizes the dials give. */
export const runOf = perRun((scene) => {
  const halfSize: Vec3 = [0.1, scene.dial("height") / 2, scene.dial("depth") / 2];
  const ball = bodyOf(
    sphere({ center: scene.shape("start", "point").position, radius: 0.15 }),
    0.25,
    [2, 0, 0],
  );
  const settings = { ...IN_SPACE, restitution: 1 };
  return fromImpact(simulate([ball, bodyOf(obb({ halfSize }), 1)], settings, 200), settings);
});
