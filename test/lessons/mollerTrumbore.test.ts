import { expect, test } from "vitest";
import { intersects, ray, triangle } from "../../src/geometry/index.ts";
import { explainMollerTrumbore } from "../../src/lessons/rays/moller-trumbore/steps.ts";
import { Random } from "../../src/practice/search/random.ts";

test("the steps, the code shown and the library agree, or the last step admits a blind spot (seed 1)", () => {
  const random = new Random(1);
  // Whole numbers put many rays through edges and corners, and in the plane.
  const spot = () => [0, 1, 2].map(() => Math.round(random.between(-2.4, 2.4)));
  const endings = new Set();
  let shown;
  for (let i = 0; i < 3000; i++) {
    const direction = spot();
    if (direction.every((x) => x === 0)) continue;
    const pair = [ray({ origin: spot(), direction }), triangle({ a: spot(), b: spot(), c: spot() })];
    const { intersects: hit, steps, code } = explainMollerTrumbore(...pair);
    // oxlint-disable-next-line typescript/no-implied-eval -- it runs the listing as a learner would
    shown ??= new Function(`${code}; return intersects;`)();
    expect(shown(...pair)).toBe(hit);
    const admits = steps.at(-1).sentence.includes("blind spot");
    expect(hit || admits, JSON.stringify(pair)).toBe(intersects(...pair));
    expect(code.split("\n")[steps.at(-1).lines.at(-1) - 1]).toContain("return");
    endings.add(`${steps.length} ${hit} ${admits}`);
  }
  expect([...endings]).toEqual(
    expect.arrayContaining([
      "2 false true",
      "2 false false",
      "3 false false",
      "4 false false",
      "5 false false",
      "5 true false",
    ]),
  );
});
