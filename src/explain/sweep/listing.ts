import type { Shape, Bounded } from "../../geometry/shapes.ts";
import { placesOf } from "../../geometry/translate.ts";
import type { Listing } from "../types.ts";

const IMPORTS = `import { contact } from "tangency/geometry";
import { add, dot, scale } from "tangency/vector";
`;

const OVER_TRIANGLES = `
function timeOfImpact(a, mesh, move) {
  let first = null;
  for (let i = 0; i < mesh.indices.length; i += 3) { //triangle
    const t = advance(a, triangleAt(mesh, i), move); //triangle
    if (t !== null) first = Math.min(first ?? t, t); //triangle
  }
  return first;
}
`;

const advancing = (name: string): string => `
function ${name}(a, b, move) {
  let t = 0;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const now = moved(a, scale(move, t)); //advance
    const { distance: d, normal } = contact(now, b); //advance
    if (d <= SLACK) return t; //touch

    const s = dot(normal, move); //advance miss
    if (d > s * (1 - t) + SLACK) return null; //miss
    t = Math.min(1, t + d / s); //advance
  }
  return t;
}
`;

const TRIANGLE_AT = `
function triangleAt({ vertices, indices, axes, position }, i) {
  const [a, b, c] = indices.slice(i, i + 3).map((index) =>
    axes.reduce(
      (p, axis, k) => add(p, scale(axis, vertices[3 * index + k])),
      position,
    ),
  );
  return { kind: "triangle", a, b, c };
}
`;

/** Each round at least quarters the product of the gap and the speed, so a double runs out of digits long before. */
export const MOST_ROUNDS = 100;

/** A module whose `timeOfImpact(a, b, move)` gives the time of the first touch, or `null`. */
export function sweepListing(a: Bounded, b: Shape, slack: number): Listing {
  const isMesh = b.kind === "triangleMesh";
  const method = IMPORTS + (isMesh ? OVER_TRIANGLES + advancing("advance") : advancing("timeOfImpact"));
  const helpers = `
const SLACK = ${slack};
const MOST_ROUNDS = ${MOST_ROUNDS};

function moved(shape, by) {
  return {
    ...shape,
${placesOf(a.kind)
  .map((name) => `    ${name}: add(shape.${name}, by),`)
  .join("\n")}
  };
}
${isMesh ? TRIANGLE_AT : ""}`;
  // What follows a line's // names the steps that it stands for.
  const lines: Record<string, number[]> = {};
  const code = (method + helpers).split("\n").map((line, i) => {
    const [text, steps] = line.split(" //");
    for (const step of steps?.split(" ") ?? []) (lines[step] ??= []).push(i + 1);
    return text;
  });
  return { code: code.join("\n").trimEnd(), lines, helpersFrom: method.split("\n").length + 1 };
}
