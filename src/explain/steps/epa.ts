import { nearestOn } from "../../geometry/gjk/nearestOn.ts";
import { along, dot, greatest, scale } from "../../geometry/vector.ts";
import { wording, type StepContext } from "../context.ts";
import { dashed, segment } from "../draw.ts";
import type { Mark } from "../marks.ts";
import { pure, word } from "../quantities.ts";
import type { EpaSteps, Face } from "../routines/epa.ts";
import { cornerAt, SHOWN_ROUNDS, supportRow } from "./gjk.ts";
import { SEARCH, type Corner, type TwoSpaces } from "./TwoSpaces.ts";

export function epaSteps(context: StepContext, spaces: TwoSpaces): EpaSteps {
  const { tex } = context;
  const words = context.words.epa;
  const radius = spaces.radii[0] + spaces.radii[1];
  const wayOut = word(context.words.labels.wayOut);
  // Where A − B is flat in a solid scene, the shortest way out is not within its plane.
  let isThin = false;
  let round = 0;

  const polytope = (faces: readonly Face[]): Mark[] =>
    faces.map(({ corners, normal }) =>
      corners.length === 2
        ? segment(spaces.place(corners[0]!), spaces.place(corners[1]!), "ink")
        : spaces.face(spaces.cornersAt(corners), normal, "ink"),
    );
  const gainRows = ({ normal, height }: Face, w: Corner): string[] => [
    tex`w_{${String(spaces.number(w))}} \cdot \V{n} = ${w.at} \cdot \V{${pure(normal)}} = ${dot(w.at, normal)}`,
    tex`${word(context.words.gjk.gain)} = w_{${String(spaces.number(w))}} \cdot \V{n} - h = ${dot(w.at, normal)} - ${height} = ${dot(w.at, normal) - height}`,
  ];

  return {
    found(w, d) {
      spaces.found(w, d);
      return null;
    },

    widen(before, after) {
      const [corners, simplex] = [spaces.cornersAt(before), spaces.cornersAt(after)];
      isThin = simplex.length < (context.normal ? 3 : 4);
      if (!isThin && simplex.length === corners.length) return null;
      return {
        group: words.group,
        words: isThin
          ? wording(words.thin, radius > 0 ? "withRadius" : "noRadius")
          : wording(words.widen, "sentence"),
        formula: isThin
          ? [tex`${wayOut} = ${radius}`]
          : simplex
              .slice(corners.length)
              .slice(-2)
              .map((w) => supportRow(context, spaces, w)),
        marks: [
          ...spaces.backdrop,
          ...spaces.simplex(simplex, "ink"),
          ...simplex.map((w) => spaces.dot(w, corners.includes(w) ? "ink" : SEARCH)),
        ],
      };
    },

    expand(faces, nearest, at, next) {
      if (isThin || ++round > SHOWN_ROUNDS) return null;
      const w = spaces.cornersAt([at])[0]!;
      const rim = new Set(next.flatMap(({ corners }) => (corners.includes(at) ? corners.slice(0, -1) : [])));
      // The foot of the origin on the nearest face of a convex polytope lies in that face.
      const foot = scale(nearest.normal, nearest.height);
      return {
        id: `expand ${round}`,
        group: words.group,
        words: wording(words.expand, "sentence"),
        values: { round: String(round), w: spaces.name(w), height: nearest.height },
        formula: [supportRow(context, spaces, w), ...gainRows(nearest, w)],
        marks: [
          ...spaces.backdrop,
          ...polytope(faces),
          ...spaces.simplex(spaces.cornersAt(nearest.corners), SEARCH),
          ...[...rim].map((p) => dashed(spaces.place(p), spaces.place(at), "ink")),
          ...spaces.search(nearest.normal, "n", foot, w),
        ],
      };
    },

    wayOut(faces, nearest, at, done) {
      if (isThin) return null;
      const w = spaces.cornersAt([at])[0]!;
      const { normal, height } = nearest;
      const foot = scale(normal, height);
      // A face of A − B may be several triangles, and the foot may lie in another of them.
      const corners = greatest(
        [nearest, ...faces].map((face) => spaces.cornersAt(face.corners)),
        (some) => -nearestOn(some, foot).distance,
      );
      const { onA, onB } = cornerAt(corners, foot);
      const depth = height + radius;
      const touches = done && context.isZero(depth);
      const [from, to] = [along(onB, normal, -spaces.radii[1]), along(onA, normal, spaces.radii[0])];
      const outcome = !done ? "unfinished" : touches ? "touching" : radius > 0 ? "withRadius" : "noRadius";
      const sum = radius > 0 ? tex`h + r = ${height} + ${radius}` : "h";
      return {
        group: words.group,
        words: [
          words.wayOut.title,
          words.furthest,
          words.wayOut[outcome],
          ...(round > SHOWN_ROUNDS ? [words.skipped] : []),
        ],
        values: { w: spaces.name(w), depth, most: dot(w.at, normal) + radius, count: round - SHOWN_ROUNDS },
        formula: [
          ...gainRows(nearest, w),
          context.verdict(tex`${wayOut} ${done ? "=" : "\\ge"} ${sum} = ${depth}`),
        ],
        marks: [
          ...spaces.backdrop,
          ...polytope(faces),
          ...spaces.simplex(corners, SEARCH),
          ...spaces.furthest(normal, "n", w),
          ...spaces.arrows({ at: scale(normal, depth), onA: to, onB: from }, "hit", context.text(depth)),
        ],
      };
    },
  };
}
