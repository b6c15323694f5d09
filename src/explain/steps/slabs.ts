import type { Interval } from "../../geometry/results.ts";
import { distance, length, type Vec3 } from "../../geometry/vector.ts";
import type { Mark, Tone } from "../marks.ts";
import type { Draft, StepContext } from "../pen.ts";
import { exact, inequality, pure, word } from "../quantities.ts";
import { sectionOf } from "../routines/outline.ts";
import { pointAt, XYZ, type AxisIndex, type Box, type Line } from "../routines/views.ts";
import { slabs as words } from "../words/rays.ts";
import { AXIS_NAMES, LABELS } from "../words/shared.ts";
import { spanIn } from "./bars.ts";
import { dashed, endless, point, pointer, polygon, thick } from "./draw.ts";

export type SlabsSteps = {
  frame(o: Vec3, u: Vec3): Draft;
  parallel(i: AxisIndex, o: number, inside: boolean): Draft;
  slab(i: AxisIndex, o: number, u: number, t1: number, t2: number): Draft;
  compare(enter: number, leave: number): Draft;
};

export function slabsSteps(pen: StepContext, ray: Line, box: Box): SlabsSteps {
  const { tex } = pen;
  const far = distance(ray.origin, box.center) + length(box.halfSize);
  const window = { min: -0.25 * far, max: 1.25 * far };
  const start = spanIn(window, { min: 0, max: 0 }, "ink");
  const crossed: Interval[] = [];
  const walls = (i: AxisIndex): Mark[] =>
    [-1, 1].map((side) => polygon(sectionOf(box, i, side * box.halfSize[i], 1.4), "muted"));
  const stretch = ({ min, max }: Interval, tone: Tone): Mark =>
    thick(pointAt(ray, min), pointAt(ray, max), tone);
  const range = ({ min, max }: Interval): string => `${pen.text(min)} … ${pen.text(max)}`;
  const ofAxis = (i: AxisIndex) => ({ id: `slab ${i}`, values: { axis: `*${AXIS_NAMES[i]}*` } });

  return {
    frame: (o, u) => ({
      words: pen.kinds[1] === "aabb" ? words.aligned : words.frame,
      formula: [tex`\A{o} = \A{${o}}`, tex`\A{u} = \A{${pure(u)}}`, tex`\B{h} = \B{${box.halfSize}}`],
      marks: [
        ...XYZ.map((i) => pointer(box.center, box.axes[i], box.halfSize[i], "b", AXIS_NAMES[i])),
        dashed(box.center, ray.origin, "muted", "o"),
        pointer(ray.origin, ray.direction, pen.unit, "a", "u"),
      ],
    }),
    parallel(i, o, inside) {
      const [x, h] = [AXIS_NAMES[i], box.halfSize[i]];
      return {
        ...ofAxis(i),
        words: inside ? words.always : words.never,
        formula: [
          tex`\A{u_${x}} = 0 \qquad \lvert \A{o_${x}} \rvert = ${Math.abs(o)} \qquad \B{h_${x}} = ${h}`,
          inside ? tex`${Math.abs(o)} \le ${h}` : pen.verdict(inequality(Math.abs(o), h, pen.noise)),
        ],
        marks: walls(i),
        bars: inside
          ? { spans: [spanIn(window, window, "a"), start], note: LABELS.always, state: "overlap" }
          : { spans: [start], note: LABELS.never, state: "gap" },
      };
    },
    slab(i, o, u, t1, t2) {
      const [x, h] = [AXIS_NAMES[i], box.halfSize[i]];
      const inside = { min: Math.min(t1, t2), max: Math.max(t1, t2) };
      crossed.push(inside);
      return {
        ...ofAxis(i),
        words: words.slab,
        formula: [
          tex`t = (\pm \B{h_${x}} - \A{o_${x}}) / \A{u_${x}}`,
          tex`t_1 = \frac{\B{${-h}} - \A{${o}}}{\A{${exact(u)}}} = ${t1} \qquad t_2 = \frac{\B{${h}} - \A{${o}}}{\A{${exact(u)}}} = ${t2}`,
        ],
        marks: [
          ...walls(i),
          endless(ray.origin, ray.direction, "muted"),
          stretch(inside, "a"),
          point(pointAt(ray, t1), "ink", `t₁ = ${pen.text(t1)}`),
          point(pointAt(ray, t2), "ink", `t₂ = ${pen.text(t2)}`),
        ],
        bars: { spans: [spanIn(window, inside, "a"), start], note: range(inside), state: "overlap" },
      };
    },
    compare(enter, leave) {
      const list = (values: number[]): string => values.map((t) => tex`${t}`).join(", ");
      const exits = [
        ...(ray.length < Infinity || crossed.length === 0 ? [ray.length] : []),
        ...crossed.map(({ max }) => max),
      ];
      const outcome = pen.outcome(enter, leave);
      const missed = leave < 0 ? "behind" : enter > ray.length && leave === ray.length ? "short" : "apart";
      const shared = { min: Math.min(enter, leave), max: Math.max(enter, leave) };
      return {
        words:
          words[outcome === "apart" ? missed : outcome === "overlapping" && enter === 0 ? "inside" : outcome],
        formula: [
          tex`${word(LABELS.enter)} = \max(${list([0, ...crossed.map(({ min }) => min)])}) = ${enter}`,
          tex`${word(LABELS.leave)} = \min(${list(exits)}) = ${leave}`,
          pen.versus(enter, leave),
        ],
        marks: [
          pen.hit ? stretch(shared, "hit") : dashed(pointAt(ray, leave), pointAt(ray, enter), "gap"),
          point(pointAt(ray, enter), pen.tone, `${LABELS.enter} ${pen.text(enter)}`),
          point(pointAt(ray, leave), pen.tone, `${LABELS.leave} ${pen.text(leave)}`),
        ],
        bars: pen.hit
          ? { spans: [spanIn(window, shared, "hit"), start], note: range(shared), state: "wayOut" }
          : { spans: [start], note: LABELS.never, state: "gap" },
      };
    },
  };
}
