import { nearestOn } from "../../geometry/gjk/nearestOn.ts";
import { blend } from "../../geometry/gjk/simplex.ts";
import { dot, length, ORIGIN, sub, type Vec3 } from "../../geometry/vector.ts";
import type { Draft, StepContext } from "../context.ts";
import { dashed, point } from "../draw.ts";
import { pure, word } from "../quantities.ts";
import type { GjkSteps } from "../routines/gjk.ts";
import type { Corner, TwoSpaces } from "./TwoSpaces.ts";

/** Of the rounds after these, only the last is shown. */
export const SHOWN_ROUNDS = 10;

const FORMS = ["corner", "edge", "triangle", "tetrahedron"] as const;

/** A point among some corners, with the points of the two shapes that it stands for: the same blend of theirs. */
export function cornerAt(corners: readonly Corner[], at: Vec3): Corner {
  const nearest = nearestOn(corners, at);
  return { at, onA: blend(nearest, "onA"), onB: blend(nearest, "onB") };
}

/** w = a − b, with its numbers. */
export const supportRow = ({ tex }: StepContext, spaces: TwoSpaces, w: Corner): string =>
  tex`\V{w_{${String(spaces.number(w))}}} = \A{a} - \B{b} = \A{${w.onA}} - \B{${w.onB}} = ${w.at}`;

export function gjkSteps(context: StepContext, spaces: TwoSpaces): GjkSteps {
  const { tex } = context;
  const words = context.words.gjk;
  const radius = spaces.radii[0] + spaces.radii[1];
  let round = 0;

  /** The last step of GJK where the cores meet. */
  const enclosed = (simplex: readonly Corner[]): Draft => ({
    id: "enclosed",
    group: words.round,
    words: [words.enclosed.title, words.enclosed[FORMS[simplex.length - 1]!], words.enclosed.verdict],
    values: { round: String(round) },
    formula: [context.verdict(tex`${ORIGIN} \in \A{A} - \B{B}`)],
    marks: [
      ...spaces.backdrop,
      ...spaces.simplex(simplex, "hit"),
      ...simplex.flatMap((corner) => [spaces.dot(corner), point(corner.onA, "a"), point(corner.onB, "b")]),
    ],
    decides: true,
  });

  return {
    start(at, d) {
      const first = spaces.found(at, d);
      const atOrigin = length(at) === 0;
      return {
        words: [words.start.title, words.start.sentence, ...(atOrigin ? [words.start.atOrigin] : [])],
        values: { w: spaces.name(first) },
        formula: [tex`\V{d} = ${pure(d)}`, supportRow(context, spaces, first)],
        marks: [...spaces.backdrop, ...spaces.search(d, "d", first.at, first)],
        decides: atOrigin,
      };
    },

    search({ corners, v }, d, at, gain, done) {
      if (length(v) === 0) return null;
      const [w, kept] = [spaces.found(at, d), spaces.cornersAt(corners)];
      round++;
      if (round > SHOWN_ROUNDS && !done) return null;
      const proved = !context.hit && -dot(w.at, d) > radius + context.noise;
      // A corner that is found again keeps its name.
      const found = kept.find(({ onA, onB }) => onA === w.onA && onB === w.onB) ?? w;
      const others = kept.filter((corner) => corner !== found);
      return {
        id: `search ${round}`,
        group: words.round,
        words: done
          ? [words.search.doneTitle, words.search.done]
          : [words.search.title, words.search.sentence, ...(proved ? [words.search.short] : [])],
        values: { round: String(round), w: spaces.name(found) },
        formula: [
          supportRow(context, spaces, found),
          tex`${word(words.gain)} = (w_{${String(spaces.number(found))}} - v) \cdot \V{d} = ${sub(w.at, v)} \cdot \V{${pure(d)}} = ${gain}`,
        ],
        marks: [
          ...spaces.backdrop,
          ...spaces.simplex(kept, "ink"),
          ...others.map((corner) => spaces.dot(corner)),
          ...spaces.search(d, "d", v, found),
          point(spaces.place(v), "ink", "v"),
        ],
      };
    },

    keep(points, part, isCaught) {
      const [simplex, kept] = [spaces.cornersAt(points), spaces.cornersAt(part.corners)];
      if (isCaught) return enclosed(simplex);
      if (round > SHOWN_ROUNDS) return null;
      const v = cornerAt(kept, part.v);
      const dropped = simplex.filter((corner) => !kept.includes(corner));
      const form = FORMS[kept.length - 1] as "corner" | "edge" | "triangle";
      return {
        id: `keep ${round}`,
        group: words.round,
        words: [
          words.keep.title,
          words.keep[form],
          ...(dropped.length > 0 ? [words.keep.drop] : []),
          words.keep.arrow,
        ],
        values: {
          round: String(round),
          w: spaces.name(simplex.at(-1)!),
          kept: kept.map((corner) => spaces.name(corner)).join(""),
          dropped: dropped.map((corner) => spaces.name(corner)).join(", "),
        },
        formula: [tex`|v| = |${v.at}| = ${length(v.at)}`],
        marks: [
          ...spaces.backdrop,
          ...simplex.flatMap((from, i) =>
            simplex
              .slice(i + 1)
              .filter((to) => dropped.includes(from) || dropped.includes(to))
              .map((to) => dashed(spaces.place(from.at), spaces.place(to.at), "muted")),
          ),
          ...spaces.simplex(kept, "ink"),
          ...simplex.map((corner) => spaces.dot(corner, dropped.includes(corner) ? "muted" : "ink")),
          ...spaces.arrows(v, "ink", "v"),
        ],
      };
    },
  };
}
