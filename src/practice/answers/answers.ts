// What each query is asked, and what it answers.
import type { Query } from "../../explain/queries.ts";
import { closestPoint, contact, intersects, raycast, sweep } from "../../geometry/index.ts";
import type { Bounded, ConvexKind, Point, Ray } from "../../geometry/shapes.ts";
import type { Vec3 } from "../../geometry/vector.ts";
import type { Scene, Setting } from "../search/scene.ts";

/** An optional field is judged if it is there. */
export interface Answers {
  intersects: boolean;
  raycast: { readonly distance: number; readonly normal?: Vec3; readonly barycentric?: Vec3 } | null;
  closestPoint: Vec3;
  penetration: { readonly depth: number; readonly normal?: Vec3 } | null;
  sweep: { readonly time: number; readonly normal?: Vec3 } | null;
}

export type Answer = Answers[Query];

/** The answer of a query that has a number. */
export type Measured = Partial<NonNullable<Answers["raycast"] & Answers["penetration"] & Answers["sweep"]>>;

export const NUMBERS = { raycast: "distance", penetration: "depth", sweep: "time" } as const;

/** What a function returns, in the notation of JavaScript. */
export const FORMS: Readonly<Record<Query, string>> = {
  intersects: "a boolean",
  raycast: "null or { distance, normal?, barycentric? }",
  closestPoint: "[x, y, z]",
  penetration: "null or { depth, normal? }",
  sweep: "null or { time, normal? }",
};

const WITH_VOLUME: readonly ConvexKind[] = ["sphere", "capsule", "aabb", "obb", "hull"];

/** Why a query does not take a pair, if it does not. */
export function refusalOf(query: Query, [a, b]: readonly [ConvexKind, ConvexKind]): string | undefined {
  const needs = (what: string, isMet: boolean): string | undefined =>
    isMet ? undefined : `${query} takes ${what}, but is given ${a} and ${b}.`;
  if (query === "raycast") return needs("a ray first", a === "ray");
  if (query === "closestPoint") return needs("a point first", a === "point");
  if (query === "sweep") return needs("a bounded shape first, which moves", a !== "ray" && a !== "plane");
  const hasVolume = WITH_VOLUME.includes(a) || WITH_VOLUME.includes(b);
  return needs(`a shape with volume (${WITH_VOLUME.join(", ")})`, query === "intersects" || hasVolume);
}

export function rightAnswer(query: Query, { pair: [a, b], move }: Scene): Answer {
  switch (query) {
    case "intersects":
      return intersects(a, b);
    case "closestPoint":
      return closestPoint(b, (a as Point).position);
    case "raycast": {
      const hit = raycast(a as Ray, b);
      const weights = hit?.barycentric && { barycentric: hit.barycentric };
      return hit && { distance: hit.distance, normal: hit.normal, ...weights };
    }
    case "penetration": {
      const { relation, distance, normal } = contact(a, b);
      return relation === "separate" ? null : { depth: 0 - distance, normal };
    }
    case "sweep": {
      const hit = sweep(a as Bounded, b, move!);
      return hit && { time: hit.time, normal: hit.normal };
    }
  }
}

/** Whether there is no way to go: the point is on the shape, or the ray or the move starts there. */
export function isZeroAnswer(query: Query, scene: Scene): boolean {
  if (query === "raycast") return raycast(scene.pair[0] as Ray, scene.pair[1])?.distance === 0;
  return (query === "closestPoint" || query === "sweep") && intersects(...scene.pair);
}

/** NaN passes here: it is a wrong answer, and not a malformed one. */
export const isVector = (value: unknown): value is Vec3 =>
  Array.isArray(value) && value.length === 3 && [...value].every((part) => typeof part === "number");

/** A copy of the value as an answer to the query, or `undefined` if it is none. */
export function readAnswer(query: Query, value: unknown): Answer | undefined {
  if (query === "intersects") return typeof value === "boolean" ? value : undefined;
  if (query === "closestPoint") return isVector(value) ? [...value] : undefined;
  if (value === null) return null;
  const given = Object(value) as Record<string, unknown>;
  const vectors = ["normal", ...(query === "raycast" ? ["barycentric"] : [])].filter(
    (name) => given[name] !== undefined,
  );
  if (typeof given[NUMBERS[query]] !== "number" || !vectors.every((name) => isVector(given[name])))
    return undefined;
  const copies = vectors.map((name) => [name, [...(given[name] as Vec3)]]);
  return Object.fromEntries([[NUMBERS[query], given[NUMBERS[query]]], ...copies]) as Answer;
}

/** The answer for the scene with every length multiplied by `factor`. */
export function resized(answer: Answer, factor: number): Answer {
  if (typeof answer !== "object" || answer === null) return answer;
  if (isVector(answer)) return [answer[0] * factor, answer[1] * factor, answer[2] * factor];
  if ("distance" in answer) return { ...answer, distance: answer.distance * factor };
  return "depth" in answer ? { ...answer, depth: answer.depth * factor } : answer;
}

/** The right answer at the size that the learner's code sees. */
export const expectedFor = (query: Query, setting: Setting): Answer =>
  resized(rightAnswer(query, setting), 10 ** setting.exponent);

/** As JavaScript, to four digits. */
export function answerText(answer: Answer): string {
  const number = (x: number, noise: number): string =>
    String(Math.abs(x) < noise ? 0 : Number(x.toPrecision(4)));
  const vector = (v: Vec3): string => `[${v.map((x) => number(x, 1e-6 * Math.hypot(...v))).join(", ")}]`;
  if (typeof answer !== "object" || answer === null) return String(answer);
  if (isVector(answer)) return vector(answer);
  const fields = Object.entries(answer).map(
    ([name, x]) => `${name}: ${isVector(x) ? vector(x) : number(x as number, 0)}`,
  );
  return `{ ${fields.join(", ")} }`;
}
