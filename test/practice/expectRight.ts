import { expect } from "vitest";

/** Fails on the first scene that one of the solutions gets wrong. None of them changes its arguments. */
export function expectRight(solutions, scenes) {
  expect(scenes).not.toHaveLength(0);
  for (const { name, solve } of solutions) {
    const missed = scenes.find(({ pair, expected }) => solve(...pair) !== expected);
    if (missed) expect.fail(`${name} gets this wrong: ${JSON.stringify(missed.pair)}`);
  }
}

export const rounded = (value) => (Array.isArray(value) ? value.map(rounded) : Math.fround(value));

export const shapeInSingle = ({ kind, ...fields }) => ({
  kind,
  ...Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, rounded(value)])),
});

/** The scene with its numbers rounded to 32 bits. */
export const inSingle = ({ pair, expected }) => ({ expected, pair: pair.map(shapeInSingle) });
