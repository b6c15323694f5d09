// A descent may test thousands of boxes, depth first. Its steps sum those up level by level, once it has ended.
import { BOX_EDGES, cornersOf } from "../../geometry/box.ts";
import type { Shape, OBB, Triangle, TriangleMesh } from "../../geometry/shapes.ts";
import { wording, type Draft, type StepContext } from "../context.ts";
import { polygon } from "../draw.ts";
import type { Mark, Tone } from "../marks.ts";
import { word } from "../quantities.ts";
import type { DescentSteps } from "../routines/descend.ts";

/** Boxes and triangles come one at a time, or two if both shapes are meshes. */
interface Level {
  met: number;
  missed: number;
  saved: number;
  readonly latest: { met: boolean; boxes: readonly OBB[] }[];
}

/** A deeper tree puts several levels in a step. */
const MOST_LEVEL_STEPS = 8;
const MOST_DRAWN = 12;
/** The steps are worked out in each frame of a drag, so they follow a descent only this far. */
const MOST_TESTS = 4000;

/** Ends a descent that has gone on too long. Its `verdict` step must still be called. */
export class CutShort extends Error {}

/** The latest are the ones to draw, since they lead to the hit. */
function keep<T>(latest: T[], item: T): null {
  if (latest.push(item) > MOST_DRAWN) latest.shift();
  return null;
}

function outline(box: OBB, tone: Tone): Mark[] {
  const corners = cornersOf(box);
  const stroke = tone === "muted" ? "thin" : undefined;
  return BOX_EDGES.map(([i, j]) => ({ kind: "segment", start: corners[i]!, end: corners[j]!, tone, stroke }));
}

const face = ({ a, b, c }: Triangle, tone: Tone): Mark => polygon([a, b, c], tone);

export function descentSteps(context: StepContext, first: Shape, mesh: TriangleMesh): DescentSteps {
  const { tex } = context;
  const both = first.kind === "triangleMesh";
  const words = both ? context.words.pairDescent : context.words.descent;
  const names = context.words.descentCounts;
  const all = (mesh.indices.length / 3) * (both ? first.indices.length / 3 : 1);
  const levels: Level[] = [];
  const latest: (readonly Triangle[])[] = [];
  let tested = 0;
  let testsLeft = MOST_TESTS;
  const countTest = (): void => {
    if (--testsLeft < 0) throw new CutShort();
  };

  const sum = (some: readonly Level[], key: "met" | "missed" | "saved"): number =>
    some.reduce((total, level) => total + level[key], 0);
  // As strings, counts keep all their digits.
  const count = (name: keyof typeof names, value: number): string =>
    tex`${word(names[name])} = ${String(value)}`;
  const boxMarks = ({ latest }: Level): Mark[] =>
    latest.flatMap(({ met, boxes }) =>
      boxes.flatMap((box, i) => outline(box, !met ? "muted" : both ? (i === 0 ? "a" : "b") : "ink")),
    );

  function rootStep(root: Level): Draft {
    return {
      id: "root",
      standsFor: "box",
      words: wording(words.root, root.met ? "met" : "missed"),
      formula: [count(both ? "allPairs" : "all", all)],
      marks: boxMarks(root),
    };
  }

  function levelStep(from: number, to: number): Draft {
    const some = levels.slice(from, to + 1);
    const [met, missed] = [sum(some, "met"), sum(some, "missed")];
    const title = from === to ? context.words.descentLevels.single : context.words.descentLevels.several;
    return {
      id: `level-${from}`,
      standsFor: "split",
      words: [title, words.level.split, words.level[missed === 0 ? "allMet" : met ? "someMet" : "noneMet"]],
      values: { from: String(from), to: String(to) },
      formula: [
        `${count("met", met)} \\qquad ${count("missed", missed)}`,
        count("saved", sum(some, "saved")),
      ],
      marks: boxMarks(some.at(-1)!),
    };
  }

  const leafStep = (): Draft => ({
    id: "triangles",
    standsFor: "triangle",
    words: wording(words.leaves, "sentence"),
    formula: [count("triangleTests", tested)],
    marks: latest.flatMap((triangles) => triangles.map((triangle) => face(triangle, "ink"))),
  });

  function verdictStep(): Draft {
    const boxTests = sum(levels, "met") + sum(levels, "missed");
    const deepest = boxMarks(levels.at(-1)!);
    const isCut = testsLeft < 0;
    const found = context.hit && !isCut ? (latest.at(-1) ?? []) : [];
    return {
      words: isCut
        ? wording(context.words.descentCut, context.hit ? "hit" : "miss")
        : wording(words.verdict, context.hit ? "hit" : tested > 0 ? "miss" : "noLeaf"),
      formula: [
        `${count("boxTests", boxTests)} \\qquad ${count("triangleTests", tested)}`,
        count("withoutTree", all),
      ],
      marks: [...deepest, ...found.map((triangle) => face(triangle, "hit"))],
    };
  }

  return {
    box(depth, met, held, boxes) {
      countTest();
      const level = (levels[depth] ??= { met: 0, missed: 0, saved: 0, latest: [] });
      level[met ? "met" : "missed"]++;
      if (!met) level.saved += held;
      return keep(level.latest, { met, boxes });
    },
    split: () => null,
    triangle(triangles) {
      countTest();
      tested++;
      return keep(latest, triangles);
    },
    verdict() {
      const deepest = levels.length - 1;
      const stride = Math.ceil(deepest / MOST_LEVEL_STEPS);
      const drafts = [rootStep(levels[0]!)];
      for (let from = 1; from <= deepest; from += stride)
        drafts.push(levelStep(from, Math.min(from + stride - 1, deepest)));
      return [...drafts, ...(tested > 0 ? [leafStep()] : []), verdictStep()];
    },
  };
}
