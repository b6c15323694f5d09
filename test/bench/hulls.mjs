// Prints the speed of `contact` and `sweep` on hulls beside Rapier and crashcat, and of building one, as Markdown.
//   node test/bench/hulls.mjs [MODULE]     MODULE defaults to dist/geometry/index.js
import { cpus } from "node:os";
import { pathToFileURL } from "node:url";
import { PEERS } from "./hullPeers.mjs";

const geometry = await import(
  process.argv[2] ? pathToFileURL(process.argv[2]) : new URL("../../dist/geometry/index.js", import.meta.url)
);

const SIZES = [32, 100, 320];
const COUNT = 256;
const BATCH = 32;
const ROUNDS = 30;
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

/** Pairs of turned hulls, all of whose points are corners. */
function scenesFor(query, size) {
  const clouds = times(16, () => times(size, () => onSphere()));
  const hullAt = (position) => ({
    points: clouds[Math.floor(between(0, 16))],
    position,
    quaternion: onSphere(1, 4),
  });
  return times(COUNT, () => {
    const position = onSphere(query === "contact" ? between(0.5, 2.4) : 4);
    const aim = onSphere(between(0, 3));
    return { a: hullAt(position), b: hullAt([0, 0, 0]), move: aim.map((x, i) => 1.5 * (x - position[i])) };
  });
}

const built = new Map();
const tangency = {
  hull: (fields) =>
    geometry.hull({
      ...fields,
      points: (built.get(fields.points) ?? built.set(fields.points, geometry.hull(fields)).get(fields.points))
        .points,
    }),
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
  for (const { name, pass } of runs) {
    const differ = pass().filter(
      (answer, i) => !(Math.abs((answer ?? 2) - (expected[i] ?? 2)) <= AGREEMENT),
    ).length;
    if (differ > 0)
      throw new Error(
        `${query} of ${size} points: ${name} and tangency differ on ${differ} of ${COUNT} scenes`,
      );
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
const COUNTS = [1000, 10000, 100000];
row("Building a hull, in ms", ...COUNTS.map((count) => `${count.toLocaleString("en")} points`));
row("---", ...COUNTS.map(() => "--:"));
for (const [name, place] of Object.entries(CLOUDS)) {
  const cells = COUNTS.map((count) => {
    const points = times(count, place);
    const tries = times(3, () => {
      const start = performance.now();
      geometry.hull({ points });
      return performance.now() - start;
    });
    return tries.sort((p, q) => p - q)[1].toFixed(0);
  });
  row(name, ...cells);
}
