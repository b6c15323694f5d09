import { arrow, dashed, point, thick, thin } from "../../../explain/draw.ts";
import type { Mark } from "../../../explain/index.ts";
import type { Tone } from "../../../explain/marks.ts";
import { axesOf, cornersOf, type Box } from "../../../geometry/box.ts";
import { facing, least } from "../../../geometry/vector.ts";
import { along, distance, dot, type Vec3 } from "../../../vector.ts";
import { formatNumber, formatTerms, NOISE } from "../../kit/numbers.ts";
import { reaches, split } from "../measures.ts";

/** The colours of a box's own x, y and z. */
export const LEG_TONES: readonly Tone[] = ["cornerA", "cornerB", "cornerC"];

const footOf = (p: Vec3, u: Vec3): Vec3 => split(p, u).shadow;

/** The shadow, hung from the corner at each of its ends. */
export function shadowMarks(box: Box, u: Vec3): Mark[] {
  // Where corners tie, the one nearest to the axis has the shortest drop.
  const endCorner = (sign: number): Vec3 =>
    least(cornersOf(box), (p) => sign * dot(p, u) + NOISE * distance(p, footOf(p, u)));
  const [low, high] = [endCorner(1), endCorner(-1)];
  const end = (corner: Vec3, name: string): Mark[] => [
    point(corner, "a"),
    dashed(corner, footOf(corner, u), "a"),
    point(footOf(corner, u), "a", `${name} = ${formatNumber(dot(corner, u))}`),
  ];
  return [thick(footOf(low, u), footOf(high, u), "a"), ...end(low, "min"), ...end(high, "max")];
}

export function cornerMarks(box: Box, u: Vec3): Mark[] {
  const drops = cornersOf(box).flatMap((p) => [
    thin(p, footOf(p, u), "muted"),
    point(p, "ink"),
    point(footOf(p, u), "ink"),
  ]);
  return [...shadowMarks(box, u), ...drops];
}

/** The walk from the centre to the corner that is farthest along u, and the shadow of each leg. */
export function radiusMarks(box: Box, u: Vec3): Mark[] {
  const marks: Mark[] = [
    point(box.center, "ink", "c"),
    dashed(box.center, footOf(box.center, u), "ink"),
    point(footOf(box.center, u), "ink", "c · u"),
  ];
  const shares = formatTerms(reaches(box, u));
  let from = box.center;
  axesOf(box).forEach((axis, i) => {
    const to = along(from, facing(axis, u), box.halfSize[i]!);
    const tone = LEG_TONES[i]!;
    marks.push(
      arrow(from, to, tone),
      dashed(to, footOf(to, u), tone),
      thick(footOf(from, u), footOf(to, u), tone, shares[i]),
    );
    from = to;
  });
  return marks;
}
