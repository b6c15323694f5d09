import { boxPoint } from "../../geometry/box.ts";
import type { AABB, OBB, Point, Sphere } from "../../geometry/shapes.ts";
import { ORIGIN, type Vec3 } from "../../geometry/vector.ts";
import { wording, type Draft, type StepContext } from "../context.ts";
import { arrow, point } from "../draw.ts";
import type { Mark, Tone } from "../marks.ts";
import { pure, word } from "../quantities.ts";
import { perAxis, XYZ, type AxisIndex } from "../xyz.ts";
import type { PointAABBSteps, PointOBBSteps } from "../routines/closest.ts";
import { centreSymbol } from "./terms.ts";
import { asBall, AXIS_NAMES } from "./views.ts";
import { withinRadiusSteps } from "./withinRadius.ts";

/** The way from one point to another, as an arrow for each coordinate that differs. */
function stairs(
  context: StepContext,
  from: Vec3,
  to: Vec3,
  place: (p: Vec3) => Vec3,
  tone: Tone,
  valued = false,
): Mark[] {
  const after = (count: number): Vec3 => place(perAxis((i) => (i < count ? to[i] : from[i])));
  return XYZ.filter((i) => !context.isZero(to[i] - from[i])).map((i) =>
    arrow(after(i), after(i + 1), tone, valued ? `${AXIS_NAMES[i]} = ${context.text(to[i])}` : AXIS_NAMES[i]),
  );
}

/** By how many of the coordinates that count the clamp left alone. */
const REGIONS = ["onCorner", "onEdge", "onFace"] as const;

function clampStep(
  context: StepContext,
  counted: readonly AxisIndex[],
  kind: "point" | "sphere",
  from: Vec3,
  [min, max]: readonly [Vec3, Vec3],
  to: Vec3,
  place: (p: Vec3) => Vec3,
  symbol = "q",
): Draft {
  const moves = stairs(context, from, to, place, "ink");
  const words = context.words.closestOnBox.clamp;
  return {
    words: [
      ...wording(words, kind),
      words[moves.length > 0 ? REGIONS[counted.length - moves.length]! : "inside"],
    ],
    formula: counted.map(
      (i) =>
        context.tex`${symbol}_${AXIS_NAMES[i]} = \operatorname{clamp}(\A{${from[i]}}, \B{${min[i]}}, \B{${max[i]}}) = ${to[i]}`,
    ),
    marks: [point(place(from), "a"), ...moves, point(place(to), "b", "q")],
  };
}

export function pointAABBSteps(context: StepContext, shape: Point | Sphere, box: AABB): PointAABBSteps {
  const { tex } = context;
  const words = context.words.closestOnBox;
  const { labels } = context.words;
  return {
    ...withinRadiusSteps(context, shape),
    bounds: (min, max) => ({
      words: wording(words.bounds, "sentence"),
      formula: [
        tex`${word(labels.min)} = \B{${box.center}} - \B{${box.halfSize}} = ${min}`,
        tex`${word(labels.max)} = \B{${box.center}} + \B{${box.halfSize}} = ${max}`,
      ],
      marks: [
        point(min, "b", labels.minAt.text({ point: context.text(min) })),
        point(max, "b", labels.maxAt.text({ point: context.text(max) })),
      ],
    }),
    clamp: (min, max, q) =>
      clampStep(context, context.counted(), shape.kind, asBall(shape).center, [min, max], q, (p) => p),
  };
}

export function pointOBBSteps(context: StepContext, shape: Point | Sphere, box: OBB): PointOBBSteps {
  const { tex } = context;
  const words = context.words.closestOnBox;
  const { labels } = context.words;
  const place = (local: Vec3): Vec3 => boxPoint(box, ...local);
  const { center, axes, halfSize } = box;
  const counted = context.counted(axes);
  return {
    ...withinRadiusSteps(context, shape),
    frame: (offset, local) => ({
      words: wording(words.frame, shape.kind),
      formula: counted.map(
        (i) => tex`${AXIS_NAMES[i]} = \A{${offset}} \cdot \B{${pure(axes[i])}} = ${local[i]}`,
      ),
      marks: [
        point(center, "b"),
        ...stairs(context, ORIGIN, local, place, "ink", true),
        point(asBall(shape).center, "a", centreSymbol(context)),
      ],
    }),
    clamp: (local, clamped) =>
      clampStep(
        context,
        counted,
        shape.kind,
        local,
        [perAxis((i) => -halfSize[i]), halfSize],
        clamped,
        place,
        word(labels.clamped),
      ),
    world(clamped) {
      const q = place(clamped);
      return {
        words: wording(words.world, shape.kind),
        formula: [
          tex`q = \B{${center}} ${counted.map((i) => tex`+ ${clamped[i]} \, \B{u_${AXIS_NAMES[i]}}`).join(" ")}`,
          tex`q = ${q}`,
        ],
        marks: [
          point(center, "b"),
          ...stairs(context, ORIGIN, clamped, place, "b", true),
          point(q, "b", "q"),
        ],
      };
    },
  };
}
