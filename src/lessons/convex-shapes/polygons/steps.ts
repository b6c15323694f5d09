import { thick, thin } from "../../../explain/draw.ts";
import type { ExplanationResult, ExplanationStep, Mark } from "../../../explain/index.ts";
import type { Hull } from "../../../geometry/index.ts";
import { least, unit } from "../../../geometry/vector.ts";
import { along, dot, sub, type Vec3 } from "../../../vector.ts";
import { placed, sidesOf } from "../../kit/corners.ts";
import { formatNumber, NOISE, say, tex } from "../../kit/numbers.ts";

const CODE = `function intersects(a, b) {
  for (const corners of [a, b]) {
    for (const [i, p] of corners.entries()) {
      const q = corners[(i + 1) % corners.length];
      const axis = [q[1] - p[1], p[0] - q[0]];
      const [minA, maxA] = shadow(a, axis);
      const [minB, maxB] = shadow(b, axis);
      if (minB > maxA || minA > maxB) return false;
    }
  }
  return true;
}

function shadow(corners, axis) {
  const along = corners.map(([x, y]) => x * axis[0] + y * axis[1]);
  return [Math.min(...along), Math.max(...along)];
}`;

const SIDES = ["a", "b"] as const;

interface Shadow {
  readonly first: Vec3;
  readonly last: Vec3;
  readonly min: number;
  readonly max: number;
}

function shadowOf(corners: readonly Vec3[], axis: Vec3): Shadow {
  const [first, last] = [least(corners, (p) => dot(p, axis)), least(corners, (p) => -dot(p, axis))];
  return { first, last, min: dot(first, axis), max: dot(last, axis) };
}

/** Both shadows on a ruler along the axis, just clear of the polygons, with the corners that cast their ends. */
function rulerMarks(shadows: readonly Shadow[], axis: Vec3, corners: readonly Vec3[]): Mark[] {
  const across: Vec3 = [-axis[1], axis[0], 0];
  const { min, max } = shadowOf(corners, across);
  const [edge, out] = max < -min ? [max, 1] : [min, -1];
  return shadows.flatMap(({ first, last }, i) => {
    const foot = (p: Vec3): Vec3 => along(p, across, edge + out * (0.25 + 0.14 * i) - dot(p, across));
    const tone = SIDES[i]!;
    return [
      thin(first, foot(first), tone),
      thin(last, foot(last), tone),
      thick(foot(first), foot(last), tone),
    ];
  });
}

/** The separating axis test in the plane, with a step for the normal of each edge. */
export function byEdgeNormals(a: Hull, b: Hull): ExplanationResult {
  const outlines = [placed(a), placed(b)];
  const tried = outlines.flatMap((corners, owner) =>
    sidesOf(corners).flatMap(([p, q], index) => {
      const [x, y] = sub(q, p);
      const axis = unit([y, -x, 0]);
      if (!axis) return [];
      const [onA, onB] = outlines.map((outline) => shadowOf(outline, axis)) as [Shadow, Shadow];
      return [{ owner, index, p, q, axis, onA, onB, gap: Math.max(onB.min - onA.max, onA.min - onB.max) }];
    }),
  );
  const parting = tried.find(({ gap }) => gap > NOISE);
  const deciding = parting ?? least(tried, ({ gap }) => -gap);

  const steps = tried.map((one): ExplanationStep => {
    const { owner, index, p, q, axis, onA, onB, gap } = one;
    const [low, high] = [Math.min(onA.min, onB.min), Math.max(onA.max, onB.max)];
    const share = (at: number): number => (at - low) / (high - low || 1);
    const [later, earlier] = onB.min - onA.max === gap ? [onB.min, onA.max] : [onA.min, onB.max];
    const parts = gap > NOISE;
    const finding = parts
      ? say`a gap of ${gap}. One gap is proof: the polygons are apart.`
      : one === deciding
        ? "their least overlap. No edge gives a gap, so the test says that the polygons meet."
        : "no gap. That proves nothing yet.";
    return {
      id: `${owner} ${index}`,
      group: owner === 0 ? "Edges of polygon A" : "Edges of polygon B",
      title: `Edge ${index + 1}`,
      sentence: `Look along the thick edge. On its normal, the two shadows have ${finding}`,
      formula: tex`n = (${axis[0]}, ${axis[1]}) \\ \tone{a}{[${onA.min}, ${onA.max}]} \qquad \tone{b}{[${onB.min}, ${onB.max}]} \\ \mathrm{gap} = ${later} - ${earlier} = ${gap}`,
      marks: [thick(p, q, "ink"), ...rulerMarks([onA, onB], axis, outlines.flat())],
      lines: one === deciding && !parts ? [11] : [4, 5, 6, 7, 8],
      decides: one === deciding,
      bars: {
        spans: [onA, onB].map(({ min, max }, i) => ({ tone: SIDES[i]!, from: share(min), to: share(max) })),
        note: `${parts ? "gap" : "overlap"} ${formatNumber(Math.abs(gap))}`,
        state: parts ? "gap" : "overlap",
      },
    };
  });
  return {
    method: "Edge normals",
    intersects: !parting,
    steps,
    code: CODE,
    names: { a: "polygon A", b: "polygon B" },
    footnote:
      "A polygon is its corners, in order. The figure scales each axis to length 1; the verdict does not need that.",
  };
}
