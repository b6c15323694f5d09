import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { CATALOGUE } from "../../src/lessons/catalogue.generated.ts";
import { tryScene, valuesOf } from "../../src/lessons/frame/values.ts";
import { formatNumber, formatTerms } from "../../src/lessons/kit/numbers.ts";
import { Random } from "../../src/practice/search/random.ts";
import { claimsIn } from "../explain/arithmetic.ts";

const unescaped = (html) => html.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&#x27;", "'");

/** The rows of TeX in a lesson's own notes and steps. */
function rowsOf({ Notes, method }, scene) {
  const html = Notes ? renderToStaticMarkup(createElement(Notes, { scene, set: () => {} })) : "";
  const [a, b] = Object.keys(scene.preset.shapes).map((id) => scene.shape(id));
  return [
    ...[...html.matchAll(/data-source="([^"]*)"/g)].map(([, tex]) => unescaped(tex)),
    ...(method?.(a, b, scene).steps ?? []).flatMap(({ formula }) => formula.split("\\\\")),
  ];
}

/** The preset as a reader might leave it: each number a little off, in hundredths. */
function nudged(preset, random) {
  const values = Object.entries(valuesOf(preset)).map(([name, value]) => {
    const { min = -Infinity, max = Infinity, step = 0.01 } = preset.dials?.[name] ?? {};
    return [name, Math.min(max, Math.max(min, value + step * Math.round(random.between(-30, 30))))];
  });
  return tryScene(preset, Object.fromEntries(values));
}

test.each(["vector-projection", "intervals", "signed-distance", "navigation-mesh", "moller-trumbore"])(
  "the arithmetic in %s holds as shown (seed 1)",
  async (name) => {
    const { lesson } = await CATALOGUE[name].load();
    const random = new Random(1);
    const scenes = Object.values(lesson.presets).flatMap((preset) =>
      Array.from({ length: 25 }, () => nudged(preset, random) ?? []).flat(),
    );
    const claims = scenes.flatMap((scene) => rowsOf(lesson, scene)).flatMap(claimsIn);
    expect(claims.length).toBeGreaterThan(50);
    expect(claims.filter(({ holds }) => !holds).slice(0, 5)).toEqual([]);
  },
);

test("terms in a sentence add up as shown", () => {
  expect(formatTerms([1, -0.5, 1e-17])).toEqual(["1", "−0.5", "0"]);
  expect([...formatTerms([1.054, 0.494, 0.133]), formatNumber(1.681)]).toEqual([
    "1.054",
    "0.494",
    "0.133",
    "1.68",
  ]);
});
