// Prints the speed of `contact` and `sweep` on hulls beside Rapier and crashcat, and of building one, as Markdown.
//   node test/bench/hulls.mjs [MODULE]     MODULE defaults to dist/geometry/index.js
import { cpus } from "node:os";
import { pathToFileURL } from "node:url";
import { Vector3 } from "three";
import { ConvexHull } from "three/examples/jsm/math/ConvexHull.js";
import { PEERS } from "./hullPeers.mjs";

const geometry = await import(
  process.argv[2] ? pathToFileURL(process.argv[2]) : new URL("../../dist/geometry/index.js", import.meta.url)
);

const SIZES = [32, 100, 320];
const COUNT = 300;
const BATCH = 30;
const ROUNDS = 20;
const WARM_UP_MS = 400;
/** The peers stop at a tolerance, and Rapier has single precision. The hulls are about 2 across. */
const AGREEMENT = 5e-3;

let state = 11;
const between = (low, high) => low + ((state = (state * 48271) % 2147483647) / 2147483647) * (high - low);
const times = (count, make) => Array.from({ length: count }, make);

function onSphere(radius = 1, dimensions = 3) {
  const v = times(dimensions, () => between(-1, 1));
  const size = Math.hypot(...v);
  return size > 1 ? onSphere(radius, dimensions) : v.map((x) => (x * radius) / size);
}

/** Pairs of turned hulls, all of whose points are corners. No two are alike, as in a real scene. */
function scenesFor(query, size) {
  const hullAt = (position) => ({
    points: times(size, () => onSphere()),
    position,
    quaternion: onSphere(1, 4),
  });
  return times(COUNT, () => {
    const position = onSphere(query === "contact" ? between(0.5, 2.4) : 4);
    const aim = onSphere(between(0, 3));
    return { a: hullAt(position), b: hullAt([0, 0, 0]), move: aim.map((x, i) => 1.5 * (x - position[i])) };
  });
}

const tangency = {
  hull: geometry.hull,
  move: (move) => move,
  contact: (a, b) => geometry.contact(a, b).distance,
  sweep: (a, b, move) => geometry.sweep(a, b, move)?.time ?? null,
};

/** µs a call for each library, and the share of the scenes that meet. */
function measure(query, size) {
  const scenes = scenesFor(query, size);
  const runs = Object.entries({ tangency, ...PEERS })
    .filter(([, { mostPoints = size }]) => size <= mostPoints)
    .map(([name, library]) => {
      const own = scenes.map(({ a, b, move }) => [library.hull(a), library.hull(b), library.move(move)]);
      const ask = (scene) => library[query](scene[0], scene[1], scene[2]);
      const batches = times(COUNT / BATCH, (_, i) => own.slice(i * BATCH, (i + 1) * BATCH));
      return { name, ask, batches, best: batches.map(() => Infinity), pass: () => own.map(ask) };
    });

  const expected = runs[0].pass();
  // A peer is now and then wrong by itself.
  const others = runs.slice(1).map(({ pass }) => pass());
  const isConfirmed = (answer, i) =>
    others.some((all) => Math.abs((all[i] ?? 2) - (answer ?? 2)) <= AGREEMENT);
  if (!expected.every(isConfirmed))
    throw new Error(`${query} of ${size} points: no peer agrees with tangency`);
  for (const { pass } of runs) {
    for (const start = performance.now(); performance.now() - start < WARM_UP_MS;) pass();
  }
  // Libraries take turns, so that a busy moment falls on them alike. Noise only adds time, so each
  // batch counts with its fastest pass.
  for (let round = 0; round < ROUNDS; round++) {
    for (const { ask, batches, best } of runs) {
      batches.forEach((batch, i) => {
        const start = performance.now();
        batch.map(ask);
        best[i] = Math.min(best[i], performance.now() - start);
      });
    }
  }
  const meeting =
    expected.filter((answer) => (query === "contact" ? answer <= 0 : answer !== null)).length / COUNT;
  return {
    meeting,
    ...Object.fromEntries(
      runs.map(({ name, best }) => [name, (1000 * best.reduce((sum, ms) => sum + ms)) / COUNT]),
    ),
  };
}

const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
const peers = Object.keys(PEERS);

console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0].model}. Times are µs per call.\n`);
row("Query", "Points", "Meeting", "tangency", ...peers, "Speed against the faster");
row("---", ...Array(peers.length + 4).fill("--:"));
const [contactRatio, sweepRatio] = ["contact", "sweep"].map((query) =>
  SIZES.map((size) => {
    const found = measure(query, size);
    const ratio = Math.min(...peers.map((peer) => found[peer] ?? Infinity)) / found.tangency;
    const cells = ["tangency", ...peers].map((name) => found[name]?.toFixed(1) ?? "–");
    row(`\`${query}\``, size, `${Math.round(100 * found.meeting)}%`, ...cells, `${ratio.toFixed(2)}×`);
    return ratio;
  }),
);
console.log(
  `\nGeometric mean at ${SIZES[0]} points: ${Math.sqrt(contactRatio[0] * sweepRatio[0]).toFixed(2)}×.\n`,
);

const CLOUDS = {
  "In a ball": () => onSphere(Math.cbrt(between(0, 1))),
  "On a cube's faces": () =>
    times(3, () => between(-1, 1)).with(Math.floor(between(0, 3)), between(0, 1) < 0.5 ? -1 : 1),
  "On a sphere, all corners": () => onSphere(),
};
function median(work) {
  const tries = times(3, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return tries.sort((p, q) => p - q)[1];
}
row("Building a hull of 100,000 points, in ms", "tangency", "three.js", "Speed");
row("---", "--:", "--:", "--:");
for (const [name, place] of Object.entries(CLOUDS)) {
  const points = times(100_000, place);
  const vectors = points.map((p) => new Vector3(...p));
  const ours = median(() => geometry.hull({ points }));
  const theirs = median(() => new ConvexHull().setFromPoints(vectors));
  row(name, ours.toFixed(0), theirs.toFixed(0), `${(theirs / ours).toFixed(2)}×`);
}
