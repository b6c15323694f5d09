import { coreOf } from "../../geometry/core/coreOf.ts";
import { PlacedMesh } from "../../geometry/mesh/PlacedMesh.ts";
import { meshContact } from "../../geometry/mesh/queries.ts";
import { TOLERANCE } from "../../geometry/precision.ts";
import type { Contact } from "../../geometry/results.ts";
import { WORLD_AXES } from "../../geometry/rotation.ts";
import type { Shape, Bounded } from "../../geometry/shapes.ts";
import { sweep } from "../../geometry/sweep/sweep.ts";
import { along, cross, maxAbs, unit, type Vec3 } from "../../geometry/vector.ts";
import { translate } from "../../messages/section.ts";
import { NORMAL_AXES } from "../flat.ts";
import { decimalsToTellApart, formatNumber, formatRising } from "../format.ts";
import { inJavaScript } from "../listings/javascript.ts";
import type { Mark } from "../marks.ts";
import { exact, pure, texWith, type Quantity } from "../quantities.ts";
import type { ExplanationResult, ExplanationStep } from "../types.ts";
import type { ExplainOptions } from "../workThrough.ts";
import { advance } from "./advance.ts";
import { ADVANCEMENT } from "./words.ts";

/** Tells a `<Sweep>` at which time to draw the moving shape for a step. */
export type TimedMark = Mark & { readonly time?: number };

interface Round extends Contact {
  readonly t: number;
  /** The speed at which the move closes the gap. */
  readonly s: number;
  readonly end?: "touch" | "miss";
}

function roundsOf(a: Bounded, b: Shape, move: Vec3): Round[] {
  const rounds: Round[] = [];
  advance(a, b, move, {
    touch: (t, found) => rounds.push({ ...found, t, s: 0, end: "touch" }),
    miss: (t, found, s) => rounds.push({ ...found, t, s, end: "miss" }),
    advance: (t, found, s) => rounds.push({ ...found, t, s }),
  });
  return rounds;
}

/** Conservative advancement, round by round. */
export function explainSweep(
  a: Bounded,
  b: Shape,
  move: Vec3,
  { messages, plane }: ExplainOptions = {},
): ExplanationResult {
  const { title, titles, sentences } = translate(ADVANCEMENT, messages);
  const { code, lines, helpersFrom } = inJavaScript(
    b.kind === "triangleMesh" ? "advancement mesh" : "advancement",
  );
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
    const triangle = hit?.triangle ?? meshContact(a, b).index;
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

  const tex = texWith(TOLERANCE * maxAbs(move));
  const rounds = roundsOf(a, target, move);
  const times = formatRising(rounds.map(({ t }) => t));
  function stepFor(
    { t, s, end, distance: d, normal, pointA, pointB }: Round,
    round: number,
  ): ExplanationStep {
    if (end === "touch") {
      const key = t === 0 ? "start" : "touch";
      return {
        id: "verdict",
        title: titles[key].text({ time: times[round]! }),
        sentence: sentences[key].text(),
        formula: tex`d \le 0 \\ \tone{hit}{t = ${t}}`,
        marks: [
          at(t),
          ...always,
          { kind: "point", tone: "hit", at: pointB, label: `t = ${formatNumber(t)}` },
        ],
        lines: lines.touch!,
      };
    }
    const measured = tex`\tone{gap}{d} = ${d} \qquad \mathbf n = ${pure(plane ? normal.toSpliced(NORMAL_AXES[plane], 1) : normal)} \qquad s = \mathbf n \cdot \mathbf m = ${s}`;
    const marks: Mark[] = [
      at(t),
      ...always,
      wall(pointB, normal),
      { kind: "arrow", tone: "muted", start: pointB, end: along(pointB, normal, 0.7 * radius), label: "n" },
      { kind: "segment", tone: "gap", start: pointA, end: pointB, label: `d = ${formatNumber(d)}` },
    ];
    if (end === "miss") {
      const key = s > TOLERANCE * maxAbs(move) ? "short" : "away";
      const verdict = key === "short" ? tex`${t} + \frac{${d}}{${s}} > 1` : "s \\le 0";
      return {
        id: "verdict",
        title: titles[key].text(),
        sentence: sentences[key].text(),
        formula: `${measured} \\\\ \\tone{gap}{${verdict}}`,
        marks,
        lines: lines.miss!,
      };
    }
    const next = rounds[round + 1]!.t;
    const toShow = (time: number): Quantity => exact(time, decimalsToTellApart(t, next));
    return {
      id: `advance-${round + 1}`,
      title: titles.advance.text({ time: times[round + 1]! }),
      sentence: sentences.advance.text(),
      formula: `${measured} \\\\ ${tex`t \gets ${toShow(t)} + \frac{${d}}{${s}} = ${toShow(next)}`}`,
      marks: [...marks, { kind: "arrow", tone: "ink", start: pointA, end: along(pointA, move, next - t) }],
      lines: lines.advance!,
    };
  }

  return {
    method: "conservative-advancement",
    title: title.text(),
    language: title.language,
    names: { a: "A", b: "B" },
    terms: { d: "gap", s: "ink", m: "ink", n: "ink" },
    intersects: rounds.at(-1)!.end === "touch",
    steps: [...steps, ...rounds.map(stepFor)],
    code,
    helpersFrom,
  };
}
