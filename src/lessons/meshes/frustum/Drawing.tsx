import { useMemo, type ReactNode } from "react";
import { arrow, dashed, label, point, polygon, thin } from "../../../explain/draw.ts";
import type { Mark } from "../../../explain/index.ts";
import { mean } from "../../../geometry/vector.ts";
import { Hull, Marks } from "../../../index.ts";
import { along, type Vec3 } from "../../../vector.ts";
import type { LessonStateProps } from "../../frame/index.ts";
import { COLORS } from "../../kit/colors.ts";
import { NOISE } from "../../kit/numbers.ts";
import { cameraOf, cull } from "./cull.ts";
import { cornersAt, cornersOf, planesOf, SIDES, type Camera } from "./planes.ts";

/** The corners of each side, in the order of `SIDES`. */
// prettier-ignore
const FACES = [[0, 1, 2, 3], [4, 5, 6, 7], [0, 3, 7, 4], [1, 2, 6, 5], [0, 1, 5, 4], [3, 2, 6, 7]];
/** How far the planes are drawn beyond the frustum. */
const BEYOND = 2.6;

/** The side planes and the far one go on past the frustum, and there a box can reach inside each of them. */
function extensions(camera: Camera, side: number): Mark[] {
  const [far, further] = [cornersAt(camera, camera.far), cornersAt(camera, camera.far + BEYOND)];
  return (side < 0 ? [0, 3] : [1, 2]).flatMap((i) => [
    dashed(far[i]!, further[i]!, "ink"),
    dashed(far[i]!, along(far[i]!, [0, 0, side], BEYOND), "ink"),
  ]);
}

export function Drawing({ scene }: LessonStateProps): ReactNode {
  const camera = useMemo(() => cameraOf(scene), [scene]);
  const corners = useMemo(() => cornersOf(camera), [camera]);
  const { failed, gap } = cull(scene);
  const planes = planesOf(camera);
  const faceOf = (i: number): Vec3[] => FACES[i]!.map((corner) => corners[corner]!);
  const marks = [
    point(camera.eye, "ink", scene.say`eye`),
    ...faceOf(0).map((corner) => thin(camera.eye, corner, "muted")),
    ...SIDES.flatMap((side, i) => {
      const name = scene.say(side);
      const middle = mean(faceOf(i));
      if (!failed.includes(i)) return i < 4 ? [label(middle, "b", name)] : [];
      return [polygon(faceOf(i), "gap"), arrow(middle, along(middle, planes[i]!.normal, 0.9), "gap", name)];
    }),
    ...(failed.length === 0 && gap > NOISE
      ? extensions(camera, Math.sign(scene.shape("box", "aabb").center[2]))
      : []),
  ];
  return (
    <>
      <Hull points={corners} color={COLORS.b} passive />
      <Marks marks={marks} />
    </>
  );
}
