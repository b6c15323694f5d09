import { arrow, point, polygon, thin } from "../../../explain/draw.ts";
import { explain, type ExplanationResult, type Mark } from "../../../explain/index.ts";
import { inJavaScript } from "../../../explain/listings/javascript.ts";
import { contact, type Hull } from "../../../geometry/index.ts";
import { ORIGIN } from "../../../geometry/vector.ts";
import { add, length, sub, type Vec3 } from "../../../vector.ts";
import type { LessonDefinition } from "../../frame/index.ts";
import { NOISE, tex } from "../../kit/numbers.ts";
import { byDifference } from "./byDifference.ts";
import { cornersOf, differenceOf, flatPair, hasShrunk, KEEP_SIZE, solidPair } from "../pairs.ts";
import { ko } from "./ko.ts";

/** Builds A − B in full, on the picture that the first step of GJK lays out. */
const method: LessonDefinition["method"] = (a: Hull, b: Hull, { say }, options): ExplanationResult => {
  const { aside, names, steps } = explain(a, b, { ...options, method: "gjk" });
  const backdrop = steps[0]!.marks;
  const place = (p: Vec3): Vec3 => add(aside!.anchor!, p);
  const shown = (v: Vec3): string => (options.plane ? tex`(${v[0]}, ${v[1]})` : tex`${v}`);
  const [A, B] = [cornersOf(a), cornersOf(b)];
  const [p, q] = [A[0]!, B[0]!];
  const meet = byDifference(a, b);
  const { code, lines, helpersFrom } = inJavaScript("minkowski");
  const { pointA, pointB, distance } = contact(a, b);
  const copy = (corner: Vec3): Mark[] => {
    const turned = B.map((each) => place(sub(corner, each)));
    const edges = b.surface.edges.map(([i, j]) => thin(turned[i]!, turned[j]!, "b"));
    const face = options.plane && b.surface.faces[0];
    return [
      ...(face
        ? [
            polygon(
              face.loop.map((i) => turned[i]!),
              "b",
            ),
          ]
        : edges),
      point(corner, "a"),
    ];
  };
  const gap = say`${distance}`;
  return {
    method: "minkowski",
    title: say`Building A − B`,
    language: say.language,
    intersects: meet,
    code,
    helpersFrom,
    aside,
    names,
    steps: [
      {
        title: say`Subtract two points`,
        sentence: say`Draw the arrow from a corner of ${names!.b!} to a corner of ${names!.a!}. Draw the same arrow from the origin: its tip is one point of A − B.`,
        formula: `\\tone{a}{${shown(p)}} - \\tone{b}{${shown(q)}} = ${shown(sub(p, q))}`,
        marks: [
          ...backdrop,
          point(p, "a", "a"),
          point(q, "b", "b"),
          arrow(q, p, "ink"),
          arrow(place(ORIGIN), place(sub(p, q)), "ink", "a − b"),
        ],
        lines: lines.subtract!,
      },
      {
        title: say`Subtract all of B`,
        sentence: say`Keep that corner of ${names!.a!}, and subtract every point of ${names!.b!}. That gives a copy of it, with every direction reversed.`,
        formula: "\\tone{a}{a} - \\tone{b}{B}",
        marks: [...backdrop, ...copy(p)],
        lines: lines.subtract!,
      },
      {
        title: say`Do so at every corner`,
        sentence: say`Each corner of ${names!.a!} gives one such copy. A − B is the convex hull of them all.`,
        formula: tex`${A.length} \times ${B.length} = ${A.length * B.length} \text{ ${say`points`}}`,
        marks: [...backdrop, ...A.flatMap(copy)],
        lines: lines.build!,
      },
      {
        title: say`Is the origin inside?`,
        sentence: meet
          ? say`A − B holds the origin: some a − b is 0. That point is in both, so ${names!.a!} and ${names!.b!} meet.`
          : say`The origin is outside A − B, so no a − b is 0 and the shapes are apart. The shortest arrow is the gap, ${gap}.`,
        formula: meet ? "\\tone{hit}{0 \\in A - B}" : "\\tone{gap}{0 \\notin A - B}",
        marks: meet
          ? backdrop
          : [
              ...backdrop,
              arrow(pointB, pointA, "gap", gap),
              arrow(place(ORIGIN), place(sub(pointA, pointB)), "gap", gap),
            ],
        lines: lines.test!,
      },
    ],
  };
};

const NEAR = 0.15;

export const lesson: LessonDefinition = {
  translations: { ko },
  method,
  presets: {
    flat: flatPair(
      "A pentagon and a triangle that are apart, and beside them A − B, with the origin outside it",
      2.2,
      1.4,
    ),
    overlapping: flatPair("The polygons overlap, and A − B holds the origin", 1.1, 0.6),
    solid: solidPair("A pyramid and a tetrahedron, with their solid difference beside them", [1.9, 0.9, 0]),
    challenge: flatPair("Two polygons to move until the origin is at a corner of A − B", 2.2, 1.4),
  },
  challenge: {
    task: `Move B until the origin is within ${NEAR} of a corner of A − B.`,
    check(scene) {
      const [a, b] = [scene.shape("a", "hull"), scene.shape("b", "hull")];
      const { corners } = differenceOf(a, b).surface;
      if (hasShrunk(scene)) return KEEP_SIZE;
      const nearest = Math.min(...corners.map(length));
      return nearest <= NEAR + NOISE
        ? null
        : scene.say`The nearest corner of A − B is ${nearest} from the origin.`;
    },
    moral: "A corner of A − B is a corner of A minus a corner of B, so the shapes are now corner to corner.",
  },
};
