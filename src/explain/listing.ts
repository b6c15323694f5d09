import type { Kind } from "../geometry/shapes.ts";
import { LISTINGS, PARTS } from "./listings.generated.ts";
import type { Listing } from "./types.ts";

const HELPERS_HEADING = "// Helpers. A vector is an array: [x, y, z].";

/** The whole program for the kinds of a row of the table. If `swapped`, it takes the second one first. */
export function listingFor(first: Kind, second: Kind, swapped: boolean): Listing {
  const [method, helpers] = LISTINGS[`${first} ${second}`]!;
  const texts: string[] = [];
  const lines: Record<string, number[]> = {};
  for (const index of method) {
    const [code, steps = {}] = PARTS[index]!;
    for (const [name, ranges] of Object.entries(steps))
      for (const [from, to] of ranges)
        for (let line = from; line <= to; line++) (lines[name] ??= []).push(texts.length + line);
    texts.push(...code.split("\n"), "");
  }
  if (swapped) texts[0] = texts[0]!.replace(/\((\w+), (\w+)\)/, "($2, $1)");
  return {
    code: [...texts, HELPERS_HEADING, ...helpers.map((index) => `\n${PARTS[index]![0]}`)].join("\n"),
    lines,
    helpersFrom: texts.length + 1,
  };
}
