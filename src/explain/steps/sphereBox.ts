import type { AABB, OBB } from "../../geometry/shapes.ts";
import type { Vec3 } from "../../geometry/vector.ts";
import type { Mark, Tone } from "../marks.ts";
import type { Draft, StepContext } from "../pen.ts";
import { pure, word } from "../quantities.ts";
import { perAxis, toWorld, XYZ, type Ball } from "../routines/views.ts";
import { AXIS_NAMES, LABELS } from "../words/shared.ts";
import { REGIONS, sphereBox as words } from "../words/spheres.ts";
import { arrow, ORIGIN, point } from "./draw.ts";
import { centreSymbol } from "./terms.ts";
import { withinRadiusSteps, type WithinRadiusSteps } from "./withinRadius.ts";

export type SphereAABBSteps = WithinRadiusSteps & {
  bounds(min: Vec3, max: Vec3): Draft;
  clamp(min: Vec3, max: Vec3, q: Vec3): Draft;
};

export type SphereOBBSteps = WithinRadiusSteps & {
  frame(offset: Vec3, local: Vec3): Draft;
  clamp(local: Vec3, held: Vec3): Draft;
  world(held: Vec3, q: Vec3): Draft;
};

/** The way from one point to another, as an arrow for each coordinate that differs. */
function stairs(
  pen: StepContext,
  from: Vec3,
  to: Vec3,
  place: (p: Vec3) => Vec3,
  tone: Tone,
  valued = false,
): Mark[] {
  const after = (count: number): Vec3 => place(perAxis((i) => (i < count ? to[i] : from[i])));
  return XYZ.filter((i) => !pen.isZero(to[i] - from[i])).map((i) =>
    arrow(after(i), after(i + 1), tone, valued ? `${AXIS_NAMES[i]} = ${pen.text(to[i])}` : AXIS_NAMES[i]),
  );
}

function clampStep(
  pen: StepContext,
  from: Vec3,
  [min, max]: readonly [Vec3, Vec3],
  to: Vec3,
  place: (p: Vec3) => Vec3,
  symbol = "q",
): Draft {
  const moves = stairs(pen, from, to, place, "ink");
  return {
    words: words.clamp,
    values: { region: REGIONS[moves.length] ?? "" },
    formula: XYZ.map(
      (i) =>
        pen.tex`${symbol}_${AXIS_NAMES[i]} = \operatorname{clamp}(\A{${from[i]}}, \B{${min[i]}}, \B{${max[i]}}) = ${to[i]}`,
    ),
    marks: [point(place(from), "a"), ...moves, point(place(to), "b", "q")],
  };
}

export function sphereAABBSteps(pen: StepContext, sphere: Ball, box: AABB): SphereAABBSteps {
  const { tex } = pen;
  return {
    ...withinRadiusSteps(pen, sphere),
    bounds: (min, max) => ({
      words: words.bounds,
      formula: [
        tex`${word(LABELS.min)} = \B{${box.center}} - \B{${box.halfSize}} = ${min}`,
        tex`${word(LABELS.max)} = \B{${box.center}} + \B{${box.halfSize}} = ${max}`,
      ],
      marks: [
        point(min, "b", `${LABELS.min} ${pen.text(min)}`),
        point(max, "b", `${LABELS.max} ${pen.text(max)}`),
      ],
    }),
    clamp: (min, max, q) => clampStep(pen, sphere.center, [min, max], q, (p) => p),
  };
}

export function sphereOBBSteps(pen: StepContext, sphere: Ball, box: OBB): SphereOBBSteps {
  const { tex } = pen;
  const place = (local: Vec3): Vec3 => toWorld(box, local);
  const { center, axes, halfSize } = box;
  return {
    ...withinRadiusSteps(pen, sphere),
    frame: (offset, local) => ({
      words: words.frame,
      formula: XYZ.map((i) => tex`${AXIS_NAMES[i]} = \A{${offset}} \cdot \B{${pure(axes[i])}} = ${local[i]}`),
      marks: [
        point(center, "b"),
        ...stairs(pen, ORIGIN, local, place, "ink", true),
        point(sphere.center, "a", centreSymbol(pen)),
      ],
    }),
    clamp: (local, held) =>
      clampStep(pen, local, [perAxis((i) => -halfSize[i]), halfSize], held, place, word(LABELS.held)),
    world: (held, q) => ({
      words: words.world,
      formula: [
        tex`q = \B{${center}} + ${held[0]} \, \B{u_x} + ${held[1]} \, \B{u_y} + ${held[2]} \, \B{u_z}`,
        tex`q = ${q}`,
      ],
      marks: [point(center, "b"), ...stairs(pen, ORIGIN, held, place, "b", true), point(q, "b", "q")],
    }),
  };
}
