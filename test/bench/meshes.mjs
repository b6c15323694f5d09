// Prints the speed of a triangle mesh beside three-mesh-bvh, as Markdown.
//   node test/bench/meshes.mjs [MODULE]     MODULE defaults to dist/geometry/index.js
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { fileURLToPath, pathToFileURL } from "node:url";

const moduleUrl = process.argv[2]
  ? pathToFileURL(process.argv[2])
  : new URL("../../dist/geometry/index.js", import.meta.url);
const timing = fileURLToPath(new URL("meshTiming.mjs", import.meta.url));
const SEEDS = [11, 22, 33];

/** Runs a job once for each seed, and gives a way to read the median of any one figure. */
function measure(job) {
  const runs = SEEDS.map((seed) =>
    JSON.parse(execFileSync(process.execPath, ["--expose-gc", timing, moduleUrl.href, job, `${seed}`])),
  );
  return (name, figure) => runs.map((run) => run[name][figure]).sort((a, b) => a - b)[SEEDS.length >> 1];
}

const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
const number = (value) => Number(value.toPrecision(3)).toLocaleString("en");

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}. Times are µs per call.\n`);
row("On 100,000 triangles", "tangency", "three-mesh-bvh", "Speed");
row("---", "--:", "--:", "--:");
const race = measure("race");
const ratios = ["From arrays to the first hit", "First hit", "Closest point", "Sphere"].map((work) => {
  const [ours, theirs] = [race(work, "ours"), race(work, "theirs")];
  row(work, number(ours), number(theirs), `${(theirs / ours).toFixed(2)}×`);
  return theirs / ours;
});
const mean = ratios.reduce((product, ratio) => product * ratio) ** (1 / ratios.length);
console.log(`\nGeometric mean: ${mean.toFixed(2)}×.\n`);

row("Build", "100,000 triangles", "1,000,000 triangles", "Growth");
row("---", "--:", "--:", "--:");
const growth = measure("growth");
for (const [name, figure] of Object.entries({ Time: "ms", Memory: "MB" })) {
  const [small, large] = [growth("small", figure), growth("large", figure)];
  row(name, `${number(small)} ${figure}`, `${number(large)} ${figure}`, `${(large / small).toFixed(1)}×`);
}
