import { contact } from "../../geometry/contact/contact.ts";
import { coreOf } from "../../geometry/core/coreOf.ts";
import { PlacedMesh } from "../../geometry/mesh/PlacedMesh.ts";
import { meshContact } from "../../geometry/mesh/queries.ts";
import { WORLD_AXES } from "../../geometry/rotation.ts";
import type { AnyShape, Bounded } from "../../geometry/shapes.ts";
import { sweep } from "../../geometry/sweep/sweep.ts";
import { sizeOf, TOLERANCE } from "../../geometry/tolerance.ts";
import { translated } from "../../geometry/translate.ts";
import { along, cross, dot, maxAbs, unit, type Vec3 } from "../../geometry/vector.ts";
import { translate } from "../../messages/section.ts";
import type { ExplainOptions } from "../explain.ts";
import { NORMAL_AXES } from "../flat.ts";
import { decimalsToTellApart, formatNumber } from "../format.ts";
import type { Mark } from "../marks.ts";
import { tex } from "../tex.ts";
import type { ExplanationResult, ExplanationStep } from "../types.ts";
import { MOST_ROUNDS, sweepListing } from "./listing.ts";
import { ADVANCEMENT } from "./words.ts";

/** Tells a `<Sweep>` at which time to draw the moving shape for a step. */
export type TimedMark = Mark & { readonly time?: number };

/** Conservative advancement, round by round. */
export function explainSweep(
  a: Bounded,
  b: AnyShape,
  move: Vec3,
  { messages, plane }: ExplainOptions = {},
): ExplanationResult {
  const { title, titles, sentences } = translate(ADVANCEMENT, messages);
  const slack = Number((TOLERANCE * Math.max(sizeOf(a), sizeOf(b), maxAbs(move))).toPrecision(1));
  const { code, lines, helpersFrom } = sweepListing(a, b, slack);
  const { center, radius: reach } = coreOf(a).ball();
  const radius = Math.max(1.4 * (reach + coreOf(a).radius), maxAbs(move) / 6);
  const at = (time: number): TimedMark => ({ kind: "point", tone: "a", at: along(center, move, time), time });
  const wall = (through: Vec3, normal: Vec3): Mark => {
    const direction = plane && unit(cross(normal, WORLD_AXES[NORMAL_AXES[plane]]));
    return direction
      ? { kind: "line", tone: "muted", stroke: "thin", through, direction }
      : { kind: "plane", tone: "muted", through, normal, radius };
  };

  const steps: ExplanationStep[] = [];
  const always: Mark[] = [];
  let target = b;
  if (b.kind === "triangleMesh") {
    const hit = sweep(a, b, move);
    const triangle = hit?.triangle ?? meshContact(a, b, contact).index;
    target = new PlacedMesh(b).triangle(triangle);
    always.push({ kind: "polygon", tone: "b", points: [target.a, target.b, target.c] });
    steps.push({
      id: "triangle",
      title: titles.triangle.text(),
      sentence: sentences[hit ? "firstTriangle" : "nearestTriangle"].text({ triangle: String(triangle) }),
      formula: "t = \\min_i t_i",
      marks: [at(0), ...always],
      lines: lines.triangle!,
    });
  }
  const result = (intersects: boolean): ExplanationResult => ({
    method: "conservative-advancement",
    title: title.text(),
    language: title.language,
    names: { a: "A", b: "B" },
    terms: { d: "gap", s: "ink", m: "ink", n: "ink" },
    intersects,
    steps,
    code,
    helpersFrom,
  });

  for (let t = 0, round = 0; ; round++) {
    const { distance: d, normal, pointA, pointB } = contact(translated(a, move, t), target);
    if (d <= slack || round === MOST_ROUNDS) {
      const key = t === 0 ? "start" : "touch";
      steps.push({
        id: "verdict",
        title: titles[key].text({ time: formatNumber(t) }),
        sentence: sentences[key].text(),
        formula: tex`d \le 0 \\ \tone{hit}{t = ${t}}`,
        marks: [
          at(t),
          ...always,
          { kind: "point", tone: "hit", at: pointB, label: `t = ${formatNumber(t)}` },
        ],
        lines: lines.touch!,
      });
      return result(true);
    }
    const s = dot(normal, move);
    const measured = tex`\tone{gap}{d} = ${d} \qquad s = \mathbf n \cdot \mathbf m = ${s}`;
    const marks: Mark[] = [
      at(t),
      ...always,
      wall(pointB, normal),
      { kind: "segment", tone: "gap", start: pointA, end: pointB, label: `d = ${formatNumber(d)}` },
    ];
    if (d > s * (1 - t) + slack) {
      const key = s > slack ? "short" : "away";
      const verdict = key === "short" ? tex`${t} + \frac{${d}}{${s}} > 1` : "s \\le 0";
      steps.push({
        id: "verdict",
        title: titles[key].text(),
        sentence: sentences[key].text(),
        formula: `${measured} \\\\ \\tone{gap}{${verdict}}`,
        marks,
        lines: lines.miss!,
      });
      return result(false);
    }
    const next = Math.min(1, t + d / s);
    steps.push({
      id: `advance-${round + 1}`,
      title: titles.advance.text({ time: formatNumber(next, 0, decimalsToTellApart(t, next)) }),
      sentence: sentences.advance.text(),
      formula: `${measured} \\\\ ${tex`t \gets ${t} + \frac{${d}}{${s}} = ${next}`}`,
      marks: [...marks, { kind: "arrow", tone: "ink", start: pointA, end: along(pointA, move, next - t) }],
      lines: lines.advance!,
    });
    t = next;
  }
}
