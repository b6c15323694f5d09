import type { ReactNode } from "react";
import { arrow, dashed, point, polygon, thin } from "../../../explain/draw.ts";
import type { Mark } from "../../../explain/index.ts";
import { Marks } from "../../../index.ts";
import { add, along, cross, distance } from "../../../vector.ts";
import { Dials, type LessonStateProps, type Say } from "../../frame/index.ts";
import { sidesOf } from "../../kit/corners.ts";
import { NOISE } from "../../kit/numbers.ts";
import { OUT_OF_PAGE, rectangle } from "../motion.ts";
import { runIn } from "./run.ts";
import { spansOf, type Span } from "./slide.ts";

export function Drawing({ scene }: LessonStateProps): ReactNode {
  const { box, walls, move, legs } = runIn(scene);
  const stops = [box.center, ...legs.map(({ to }) => to)];
  const last = legs.findLast(({ hit }) => hit);
  // Set to one side, or it would lie on the arrow of a move that comes head on.
  const foot = last?.hit && along(last.to, cross(last.hit.normal, OUT_OF_PAGE), 0.25);
  const marks: Mark[] = [
    ...walls
      .flatMap((wall) => sidesOf(rectangle(wall.center, add(wall.halfSize, box.halfSize))))
      .map((side) => dashed(...side, "muted")),
    thin(box.center, add(box.center, move), "muted"),
    polygon(rectangle(stops.at(-1)!, box.halfSize), "a"),
    ...legs.flatMap(({ to }, i) => (distance(stops[i]!, to) > NOISE ? [arrow(stops[i]!, to, "a")] : [])),
    ...legs.flatMap(({ to, hit }) => (hit ? [point(to, "hit")] : [])),
    ...(foot ? [arrow(foot, along(foot, last.hit!.normal, 1), "hit", "n")] : []),
  ];
  return <Marks marks={marks} />;
}

const during = ([enter, leave]: Span, say: Say): string =>
  Number.isFinite(enter) ? say`from t = ${enter} to ${leave}` : enter < 0 ? say`always` : say`never`;

export function Notes(props: LessonStateProps): ReactNode {
  const { box, walls, move, legs } = runIn(props.scene);
  const { say } = props.scene;
  const [x, y] = spansOf(box, legs[0]?.hit?.wall ?? walls[0]!, move);
  return (
    <>
      <div className="tangency-working">
        <div>{say`Within the x slab: ${during(x!, say)}`}</div>
        <div>{say`Within the y slab: ${during(y!, say)}`}</div>
      </div>
      <Dials {...props} />
    </>
  );
}
