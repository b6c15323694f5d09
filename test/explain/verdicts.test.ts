import { describe, expect, test } from "vitest";
import { workThrough } from "../../src/explain/workThrough.ts";
import { FAMILIES } from "../oracle/families.ts";
import { truthOf } from "../oracle/oracle.ts";
import { scenesOf } from "./scenes.ts";

const COUNT = Number(process.env.CASES ?? 4);
const SEED = Number(process.env.SEED ?? 1);

const isFinite = (data) =>
  typeof data === "number"
    ? Number.isFinite(data)
    : typeof data !== "object" || data === null || Object.values(data).every(isFinite);

function faultOf(working, truth) {
  const { intersects, steps } = working;
  if (intersects !== (truth.intersects ?? intersects)) return "the verdict is wrong";
  if (!isFinite(working)) return "a number is not finite";
  if (new Set(steps.map(({ id }) => id)).size < steps.length) return "two steps share an id";
  for (const { id, phrases, rows, marks, lines } of steps) {
    if ([phrases, rows, marks, lines].some((part) => part.length === 0)) return `${id} has an empty part`;
    if (/NaN|undefined|Infinity|−0(?![.\d])/.test(JSON.stringify([phrases, rows, marks])))
      return `${id} shows a non-number`;
  }
  if (!steps.find(({ decides }) => decides).phrases.some(({ style }) => style === "verdict"))
    return "the deciding step gives no verdict";
  const said = steps.flatMap(({ phrases }) => phrases.filter(({ style }) => style === "verdict"));
  const misworded = said.find(({ text }) => /apart|miss|outside|off|never/.test(text) === intersects);
  return misworded ? `a sentence says "${misworded.text}"` : null;
}

describe("the steps reach the exact oracle's verdict, and say so, in both orders", () => {
  test.each(Object.keys(FAMILIES))("%s", (family) => {
    const faults = scenesOf(family, COUNT, SEED).flatMap(({ a, b, fields, note }) => {
      const truth = truthOf(...fields);
      const fault = faultOf(workThrough(a, b), truth) ?? faultOf(workThrough(b, a), truth);
      return fault ? [`${fault} in ${note}`] : [];
    });
    expect(faults.slice(0, 3)).toEqual([]);
  });
});
