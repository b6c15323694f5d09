import type { ReactNode } from "react";
import { arrow, cornerDots, segment } from "../../../explain/draw.ts";
import type { Mark } from "../../../explain/index.ts";
import { edgesOf } from "../../../geometry/triangle.ts";
import { mean, unit } from "../../../geometry/vector.ts";
import { Marks } from "../../../index.ts";
import { add, along, cross, distance, sub, type Vec3 } from "../../../vector.ts";
import type { LessonStateProps } from "../../frame/index.ts";
import { planeThrough } from "./planeThrough.ts";

const PIECES = 16;

/** Most of a circle about `n`, starting towards `from` and ending in an arrowhead. */
function curl(center: Vec3, n: Vec3, from: Vec3, radius: number): Mark[] {
  const at = (i: number): Vec3 => {
    const angle = (5 * i) / PIECES;
    return along(along(center, from, radius * Math.cos(angle)), cross(n, from), radius * Math.sin(angle));
  };
  return [
    ...Array.from({ length: PIECES - 2 }, (_, i) => segment(at(i), at(i + 1), "muted")),
    arrow(at(PIECES - 2), at(PIECES), "muted"),
  ];
}

/** The two edges that are crossed, the way the corners run, and the normal and plane that follow. */
export function Winding({ scene }: LessonStateProps): ReactNode {
  const triangle = scene.shape("triangle", "triangle");
  const { a, b, c } = triangle;
  const edges = [...cornerDots(triangle), arrow(a, b, "cornerB", "b − a"), arrow(a, c, "cornerC", "c − a")];
  const plane = planeThrough(a, b, c);
  if (!plane) return <Marks marks={edges} />;

  const middle = mean([a, b, c]);
  const side = Math.max(...edgesOf(triangle).map((edge) => distance(...edge)));
  const marks: Mark[] = [
    { kind: "plane", tone: "muted", through: middle, normal: plane.n, radius: 0.7 * side },
    ...edges,
    ...curl(middle, plane.n, unit(sub(a, middle))!, (0.4 * plane.area) / side),
    arrow(middle, add(middle, plane.n), "ink", "n"),
  ];
  return <Marks marks={marks} />;
}
