import { axesOf, type Box } from "../../geometry/box.ts";
import type { Interval } from "../../geometry/results.ts";
import type { Ray, Segment } from "../../geometry/shapes.ts";
import { distance, length } from "../../geometry/vector.ts";
import { wording, type StepContext } from "../context.ts";
import { dashed, endless, point, pointer, polygon, thick } from "../draw.ts";
import type { Mark, Tone } from "../marks.ts";
import { exact, pure, word } from "../quantities.ts";
import type { AxisIndex } from "../xyz.ts";
import type { SlabsSteps } from "../routines/slabs.ts";
import { spanIn } from "./bars.ts";
import { noLengthSteps } from "./noLength.ts";
import { asLine, AXIS_NAMES, sectionOf, pointAt } from "./views.ts";

export function slabsSteps(context: StepContext, shape: Ray | Segment, box: Box): SlabsSteps {
  const { tex } = context;
  const words = context.words.slabs;
  const { labels } = context.words;
  const line = asLine(shape);
  const axes = axesOf(box);
  const counted = context.counted(axes);
  const far = distance(line.origin, box.center) + length(box.halfSize);
  const window = { min: -0.25 * far, max: 1.25 * far };
  const start = spanIn(window, { min: 0, max: 0 }, "ink");
  const crossed: Interval[] = [];
  const walls = (i: AxisIndex): Mark[] =>
    [-1, 1].map((side) => polygon(sectionOf(box, i, side * box.halfSize[i], 1.4), "muted"));
  const stretch = ({ min, max }: Interval, tone: Tone): Mark =>
    thick(pointAt(line, min), pointAt(line, max), tone);
  const range = ({ min, max }: Interval): string => `${context.text(min)} … ${context.text(max)}`;
  const ofAxis = (i: AxisIndex) => ({ id: `slab ${i}`, values: { axis: `*${AXIS_NAMES[i]}*` } });

  return {
    ...noLengthSteps(context),
    frame: (o, u) => ({
      words: wording(box.kind === "aabb" ? words.offset : words.frame, "sentence"),
      formula: [
        tex`\A{o} = \A{${context.parts(o, axes)}}`,
        tex`\A{u} = \A{${pure(context.parts(u, axes))}}`,
        tex`\B{h} = \B{${context.parts(box.halfSize, axes)}}`,
      ],
      marks: [
        ...counted.map((i) => pointer(box.center, axes[i], box.halfSize[i], "b", AXIS_NAMES[i])),
        dashed(box.center, line.origin, "muted", "o"),
        pointer(line.origin, line.direction, context.unit, "a", "u"),
      ],
    }),
    parallel(i, o, u) {
      if (!counted.includes(i)) return null;
      const [x, h] = [AXIS_NAMES[i], box.halfSize[i]];
      const inside = Math.abs(o) <= h;
      return {
        ...ofAxis(i),
        words: [...wording(words.slab, inside ? "always" : "never"), ...context.asParallel(u)],
        formula: [
          tex`\A{u_${x}} = ${pure(u)} \qquad \lvert \A{o_${x}} \rvert = ${Math.abs(o)} \qquad \B{h_${x}} = ${h}`,
          inside ? tex`${Math.abs(o)} \le ${h}` : context.verdict(tex`${Math.abs(o)} > ${h}`),
        ],
        marks: walls(i),
        bars: inside
          ? { spans: [spanIn(window, window, "a"), start], note: labels.always.text(), state: "overlap" }
          : { spans: [start], note: labels.never.text(), state: "gap" },
      };
    },
    slab(i, o, u) {
      if (!counted.includes(i)) return null;
      const [x, h] = [AXIS_NAMES[i], box.halfSize[i]];
      const [t1, t2] = [(-h - o) / u, (h - o) / u];
      const inside = { min: Math.min(t1, t2), max: Math.max(t1, t2) };
      crossed.push(inside);
      return {
        ...ofAxis(i),
        words: wording(words.slab, "crossing"),
        formula: [
          tex`t = (\pm \B{h_${x}} - \A{o_${x}}) / \A{u_${x}}`,
          tex`t_1 = \frac{\B{${-h}} - \A{${o}}}{\A{${exact(u)}}} = ${t1} \qquad t_2 = \frac{\B{${h}} - \A{${o}}}{\A{${exact(u)}}} = ${t2}`,
        ],
        marks: [
          ...walls(i),
          endless(line.origin, line.direction, "muted"),
          stretch(inside, "a"),
          point(pointAt(line, t1), "ink", `t₁ = ${context.text(t1)}`),
          point(pointAt(line, t2), "ink", `t₂ = ${context.text(t2)}`),
        ],
        bars: { spans: [spanIn(window, inside, "a"), start], note: range(inside), state: "overlap" },
      };
    },
    compare() {
      const list = (values: number[]): string => values.map((t) => tex`${t}`).join(", ");
      const exits = [
        ...(line.length < Infinity || crossed.length === 0 ? [line.length] : []),
        ...crossed.map(({ max }) => max),
      ];
      const entries = [0, ...crossed.map(({ min }) => min)];
      const [enter, leave] = [Math.max(...entries), Math.min(...exits)];
      const outcome = context.outcome(enter, leave);
      const missed = leave < 0 ? "behind" : enter > line.length && leave === line.length ? "short" : "apart";
      const shared = { min: Math.min(enter, leave), max: Math.max(enter, leave) };
      return {
        words: wording(
          words.compare,
          outcome === "apart" ? missed : outcome === "overlapping" && enter === 0 ? "inside" : outcome,
        ),
        formula: [
          tex`${word(labels.enter)} = \max(${list(entries)}) = ${enter}`,
          tex`${word(labels.leave)} = \min(${list(exits)}) = ${leave}`,
          context.versus(enter, leave),
        ],
        marks: [
          context.hit ? stretch(shared, "hit") : dashed(pointAt(line, leave), pointAt(line, enter), "gap"),
          point(pointAt(line, enter), context.tone, labels.enterAt.text({ t: context.text(enter) })),
          point(pointAt(line, leave), context.tone, labels.leaveAt.text({ t: context.text(leave) })),
        ],
        bars: context.hit
          ? { spans: [spanIn(window, shared, "hit"), start], note: range(shared), state: "wayOut" }
          : { spans: [start], note: labels.never.text(), state: "gap" },
      };
    },
  };
}
