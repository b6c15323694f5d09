import type { ReactNode } from "react";
import { dashed, point, thin } from "../../../explain/draw.ts";
import type { Mark } from "../../../explain/index.ts";
import { closestPoint, sweep } from "../../../geometry/index.ts";
import { edgesOf } from "../../../geometry/triangle.ts";
import { facing } from "../../../geometry/vector.ts";
import { Marks, Sweep } from "../../../index.ts";
import { along, cross, distance, dot, length, normalize, sub, type Vec3 } from "../../../vector.ts";
import type { LessonStateProps, Say } from "../../frame/index.ts";
import { COLORS } from "../../kit/colors.ts";
import { sidesOf } from "../../kit/corners.ts";
import { OUT_OF_PAGE } from "../motion.ts";
import { castIn, type Cast } from "./cast.ts";
import { NEVER, toPlane, toPoint, toTriangle } from "./times.ts";

/** A circle that is only a line, so that it is not taken for a shape. */
function outline([x, y]: Vec3, radius: number): Mark[] {
  const turns = Array.from({ length: 48 }, (_, i) => (i * Math.PI) / 24);
  const rim = turns.map((turn): Vec3 => [x + radius * Math.cos(turn), y + radius * Math.sin(turn), 0]);
  return sidesOf(rim).map((side) => thin(...side, "muted"));
}

/** The target grown by the ball's radius. In space, just the face is drawn, or the rest would hide it. */
function grown({ ball: { center, radius }, target }: Cast, flat: boolean): Mark[] {
  if (target.kind === "sphere") return outline(target.center, target.radius + radius);
  if (target.kind === "plane") {
    const foot = closestPoint(target, center);
    const through = along(foot, facing(target.normal, sub(center, foot)), radius);
    const direction = cross(target.normal, OUT_OF_PAGE);
    return length(direction) > 0
      ? [{ kind: "line", tone: "muted", stroke: "dashed", through, direction }]
      : [];
  }
  const normal = normalize(cross(sub(target.b, target.a), sub(target.c, target.a)));
  return edgesOf(target).flatMap(([from, to]) => {
    const out = flat ? normalize(cross(sub(to, from), normal)) : facing(normal, sub(center, from));
    const lifted = (p: Vec3): Vec3 => along(p, out, radius);
    const corner = flat ? outline(from, radius) : [thin(from, lifted(from), "muted")];
    return [dashed(lifted(from), lifted(to), "muted"), ...corner];
  });
}

export function Drawing({ scene }: LessonStateProps): ReactNode {
  const cast = castIn(scene);
  const hit = sweep(cast.ball, cast.target, cast.move);
  const center = hit && along(cast.ball.center, cast.move, hit.time);
  const touch = center ? [thin(center, hit.point, "ink"), point(center, "a")] : [];
  return (
    <>
      <Sweep between={["ball", "target"]} move={cast.move} />
      <Marks marks={[...grown(cast, scene.preset.plane !== undefined), ...touch]} />
    </>
  );
}

/** Three lines of working, each with the time that it finds, if any. */
function linesOf({ ball, target, move }: Cast, say: Say): [text: string, time: number][] {
  const when = (t: number): string =>
    t === NEVER ? say`never` : t > 1 ? say`t = ${t}, after the end` : say`t = ${t}`;
  if (target.kind === "triangle") {
    const { face, edge, corner } = toTriangle(ball, target, move);
    return [
      [say`On the face: ${when(face!)}`, face!],
      [say`On an edge: ${when(edge!)}`, edge!],
      [say`On a corner: ${when(corner!)}`, corner!],
    ];
  }
  if (target.kind === "plane") {
    const height = dot(target.normal, ball.center) - target.distance;
    const t = toPlane(height, ball.radius, target.normal, move);
    return [
      [say`Gap to the plane: ${Math.abs(height) - ball.radius}`, NEVER],
      [say`The whole move closes: ${-Math.sign(height) * dot(target.normal, move)}`, NEVER],
      [say`Meets it: ${when(t)}`, t],
    ];
  }
  const reach = ball.radius + target.radius;
  const t = toPoint(sub(ball.center, target.center), reach, move);
  return [
    [say`Between the centres: ${distance(ball.center, target.center)}`, NEVER],
    [say`Grown radius: R = ${reach}`, NEVER],
    [say`Meets it: ${when(t)}`, t],
  ];
}

export function Notes({ scene }: LessonStateProps): ReactNode {
  const lines = linesOf(castIn(scene), scene.say);
  const first = Math.min(1, ...lines.map(([, time]) => time));
  return (
    <div className="tangency-working">
      {lines.map(([text, time], i) => (
        <div key={i}>{time === first ? <b style={{ color: COLORS.hit }}>{text}</b> : text}</div>
      ))}
    </div>
  );
}
