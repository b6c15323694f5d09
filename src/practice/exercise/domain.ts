import type { Query } from "../../explain/queries.ts";
import type { ConvexKind } from "../../geometry/shapes.ts";
import type { Sentence, Words } from "./Sentences.tsx";

type HardCase = keyof Words["hardCases"];

interface Hardships {
  /** How the kind can collapse. */
  readonly alone?: readonly HardCase[];
  readonly isLine?: true;
  /** What is promised of its edges. */
  readonly limit?: "segments" | "triangles" | "hulls";
  readonly withLine?: HardCase;
  readonly withItsLike?: HardCase;
}

const HARDSHIPS: Readonly<Record<ConvexKind, Hardships>> = {
  point: {},
  segment: { alone: ["noLength"], isLine: true, limit: "segments" },
  ray: { isLine: true },
  plane: { withLine: "inPlane", withItsLike: "parallelPlanes" },
  triangle: { alone: ["collinear"], withLine: "inTriangle", limit: "triangles" },
  sphere: { alone: ["noRadius"] },
  capsule: { alone: ["noLength", "noRadius"], isLine: true, limit: "segments" },
  aabb: { alone: ["flatBox"], withLine: "inFace" },
  obb: { alone: ["flatBox"], withLine: "inFace", withItsLike: "sameTurn" },
  hull: { alone: ["flatHull"], withLine: "inFace", limit: "hulls" },
};

/** The promises that the standard level makes about its scenes, and the strict level takes back. */
export function domainOf(
  kinds: readonly [ConvexKind, ConvexKind],
  query: Query,
  strict: boolean,
  { domain, hardCases }: Words,
): Sentence[] {
  const [a, b] = [HARDSHIPS[kinds[0]], HARDSHIPS[kinds[1]]];
  const all = new Set([
    ...(a.alone ?? []),
    ...(b.alone ?? []),
    a.isLine && b.withLine,
    b.isLine && a.withLine,
    a === b ? a.withItsLike : undefined,
    "scale" as const,
  ]);
  const cases = [...all].flatMap((name) => (name ? hardCases[name].text() : [])).join("; ");
  const limits = [...new Set([a.limit, b.limit])].flatMap((name): Sentence[] =>
    name ? [[domain[name]]] : [],
  );
  const always: Sentence[] = [
    [domain.touching],
    ...(query === "intersects" ? [] : [[domain.tolerance] as const]),
    ...(kinds.every((kind) => kind === "plane") ? [[domain.planes] as const] : []),
  ];
  return strict
    ? [...always, [domain.strict, { cases }]]
    : [...always, [domain.limits], ...limits, [domain.standard, { cases }]];
}
