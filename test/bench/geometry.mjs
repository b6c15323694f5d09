// Prints the speed of the pair tests beside three, math and three-mesh-bvh, as Markdown.
//   node test/bench/geometry.mjs [MODULE]     MODULE defaults to dist/geometry/index.js
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { fileURLToPath, pathToFileURL } from "node:url";

const PAIRS = [
  "sphere-sphere",
  "sphere-aabb",
  "aabb-aabb",
  "sphere-obb",
  "obb-obb",
  "ray-triangle",
  "ray-aabb",
  "ray-sphere",
  "triangle-aabb",
  "triangle-triangle",
];
const PEERS = ["three", "math", "three-mesh-bvh"];
const SEEDS = [11, 22, 33, 44, 55];

const moduleUrl = process.argv[2]
  ? pathToFileURL(process.argv[2])
  : new URL("../../dist/geometry/index.js", import.meta.url);
const timing = fileURLToPath(new URL("geometryTiming.mjs", import.meta.url));

/** Runs a job once for each seed, and gives a way to read the median of any one figure. */
function measure(job) {
  const runs = SEEDS.map((seed) =>
    JSON.parse(execFileSync(process.execPath, [timing, moduleUrl.href, job, `${seed}`])),
  );
  return (name, figure = "ns") =>
    runs.map((run) => run[name]?.[figure]).sort((a, b) => a - b)[SEEDS.length >> 1];
}

const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}. Times are ns per call.\n`);
row("Pair", "tangency", ...PEERS, "Speed against the fastest", "Bytes allocated");
row("---", ...Array(PEERS.length + 3).fill("--:"));
const ratios = PAIRS.map((pair) => {
  const median = measure(pair);
  const ratio = Math.min(...PEERS.map((peer) => median(peer) ?? Infinity)) / median("tangency");
  const times = ["tangency", ...PEERS].map((name) => median(name)?.toFixed(1) ?? "–");
  row(pair.replace("-", "–"), ...times, `${ratio.toFixed(2)}×`, Math.round(median("tangency", "bytes")));
  return ratio;
});

const mean = Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
console.log(`\nGeometric mean: ${mean.toFixed(2)}×.\n`);

row("Query, over all nine kinds mixed", "ns per call");
row("---", "--:");
for (const query of ["intersects", "contact"]) row(`\`${query}\``, measure(query)("tangency").toFixed(0));
