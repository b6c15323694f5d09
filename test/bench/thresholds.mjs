// For each threshold of each pair: the least value that the search finds, and the least that a long climb shows to be wrong.
// node test/bench/thresholds.mjs [pattern]    The pattern picks pairs, as in ray-triangle. Each threshold takes some seconds.
import { importBundled } from "../practice/importBundled.mjs";

const { asJson, batches, climbFromMany, CONVEX_KINDS, MARGIN, SEED, thresholdsIn, tightestAmong, UNBOUNDED } =
  await importBundled(
    "src/geometry/shapes.ts",
    "src/practice/search/batches.ts",
    "src/practice/search/findCounterexample.ts",
    "src/practice/search/scene.ts",
    "test/practice/climb.ts",
  );

const pairs = CONVEX_KINDS.flatMap((a) => CONVEX_KINDS.map((b) => [a, b]));
for (const kinds of pairs.filter((pair) => new RegExp(process.argv[2] ?? "").test(pair.join("-")))) {
  const scenes = [...batches({ kinds, strict: false, seed: SEED })].flat();
  for (const name of thresholdsIn(scenes).filter((other) => !UNBOUNDED.includes(other))) {
    const found = tightestAmong(scenes, name).value;
    const top = climbFromMany(scenes, name, { starts: 8, steps: 4000 });
    console.log(
      `${kinds.join("-")}, ${name}: found from ${found.toPrecision(3)}, wrong from ${top.value.toPrecision(3)}`,
    );
    if (found <= top.value * MARGIN) continue;
    console.log(`  Missing from src/practice/search/tightest*.ts: ${asJson(top.pair)}`);
    process.exitCode = 1;
  }
}
