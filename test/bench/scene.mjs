// The cost of keeping a scene's intersecting pairs, against testing every pair. Needs `npm run build`.
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { makeShape } from "../../dist/geometry/construct.js";
import { intersects } from "../../dist/geometry/index.js";
import { PairTracker } from "../../dist/scene/pairs/PairTracker.js";
import { BOUNDED, randomForm, seeded } from "../pairs/scenes.mjs";

const FRAMES = 30;
const PROCESSES = 3;
const SCENES = {
  "Seven kinds in a cube": {},
  "Spheres only": { kinds: ["sphere"] },
  "With 3 planes and 10 rays": { extras: [...Array(3).fill("plane"), ...Array(10).fill("ray")] },
  "Sizes from 0.01 to 10": { size: (random) => 10 ** (random() ** 4 * 3 - 2) },
  "A flat layer": { dimensions: 2 },
  "A row": { dimensions: 1 },
};

/** Shapes about 1 across and 2 apart, each swinging up to 0.1 a frame. Returns the shapes of every frame. */
function animate(count, { kinds = BOUNDED, extras = [], size = () => 1, dimensions = 3 }, frames = FRAMES) {
  const random = seeded(count);
  const side = 2 * count ** (1 / dimensions);
  const movers = Array.from({ length: count }, (_, i) => {
    const kind = extras[i] ?? kinds[i % kinds.length];
    const form = randomForm(kind, size(random), random);
    const paths = [0, 1, 2].map(() => ({ home: random() * side, phase: random() * 2 * Math.PI }));
    const coordinate = (frame, { home, phase }) => home + Math.sin(phase + frame / 10);
    return (frame) =>
      makeShape(kind, form(paths.map((path, axis) => (axis < dimensions ? coordinate(frame, path) : 0))));
  });
  return Array.from({ length: frames }, (_, frame) => movers.map((mover) => mover(frame)));
}

function testEveryPair(shapes) {
  let hits = 0;
  for (let i = 0; i < shapes.length; i++) {
    for (let j = i + 1; j < shapes.length; j++) if (intersects(shapes[i], shapes[j])) hits++;
  }
  return hits;
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Processor time in ms, garbage collection included: unlike the clock, it leaves out other programs. */
function cpuTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The median over `passes` of the mean time for a frame, in ms. */
function timePerFrame(passes, frames, run) {
  const pass = () => {
    const start = cpuTime();
    for (const frame of frames) run(frame);
    return (cpuTime() - start) / frames.length;
  };
  pass();
  return median(Array.from({ length: passes }, pass));
}

function heap() {
  // The second collection waits for the array buffers that the first has freed.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function measure(count, scene) {
  const frames = animate(count, scene);
  const ids = frames[0].map((_, i) => `shape ${i}`);
  const show = (tracker, shapes) => {
    for (let i = 0; i < count; i++) tracker.set(ids[i], shapes[i]);
    tracker.update();
    return tracker;
  };
  const tracker = new PairTracker();
  const time = timePerFrame(count > 1000 ? 3 : 9, frames, (shapes) => show(tracker, shapes));
  const before = heap();
  const copies = Array.from({ length: 50_000 / count }, () => show(new PairTracker(), frames[0]));
  const bytes = (heap() - before) / copies.length;
  if (count > 1000) return { time, bytes };

  const [found, expected] = [tracker.count(), testEveryPair(frames.at(-1))];
  if (found !== expected) throw new Error(`The tracker holds ${found} pairs; there are ${expected}.`);
  return { time, bytes, everyPair: timePerFrame(3, frames.slice(0, 1), testEveryPair) };
}

function trackerOf(shapes) {
  const tracker = new PairTracker();
  shapes.forEach((shape, i) => tracker.set(`shape ${i}`, shape));
  tracker.update();
  return tracker;
}

function addInTurn(shapes) {
  const tracker = new PairTracker();
  shapes.forEach((shape, i) => {
    tracker.set(`shape ${i}`, shape);
    tracker.update();
  });
}

function removeInTurn(shapes) {
  const tracker = trackerOf(shapes);
  shapes.forEach((_, i) => {
    tracker.delete(`shape ${i}`);
    tracker.update();
  });
}

const CHURN = {
  "Add all at once": trackerOf,
  "Add one in each update": addInTurn,
  "Add all, then remove one in each update": removeInTurn,
};

function timeChurn(count, work) {
  const [shapes] = animate(count, { kinds: ["sphere"] }, 1);
  return timePerFrame(3, Array(10_000 / count).fill(shapes), work);
}

function report() {
  console.log(
    "| Scene | Every pair of 1,000 | Update of 1,000 | Speed-up | Update of 10,000 | Time | Memory |",
  );
  console.log("| --- | --: | --: | --: | --: | --: | --: |");
  for (const name of Object.keys(SCENES)) {
    const command = ["--expose-gc", fileURLToPath(import.meta.url), name];
    const runs = Array.from({ length: PROCESSES }, () => JSON.parse(execFileSync(process.execPath, command)));
    const of = (size, figure) => median(runs.map((run) => run[size][figure]));
    const [everyPair, small, large] = [of("small", "everyPair"), of("small", "time"), of("large", "time")];
    const cells = [
      name,
      `${everyPair.toFixed(1)} ms`,
      `${small.toFixed(2)} ms`,
      `${(everyPair / small).toFixed(0)}×`,
      `${large.toFixed(1)} ms`,
      `${(large / small).toFixed(1)}×`,
      `${(of("large", "bytes") / of("small", "bytes")).toFixed(1)}×`,
    ];
    console.log(`| ${cells.join(" | ")} |`);
  }
  console.log("\n| Work | 1,000 spheres | 10,000 spheres | Time |\n| --- | --: | --: | --: |");
  for (const [name, work] of Object.entries(CHURN)) {
    const [small, large] = [1000, 10_000].map((count) => timeChurn(count, work));
    console.log(
      `| ${name} | ${small.toFixed(1)} ms | ${large.toFixed(1)} ms | ${(large / small).toFixed(1)}× |`,
    );
  }
  const pile = Array.from({ length: 2000 }, () => makeShape("sphere", { radius: 1 }));
  const [tracked, tested] = [trackerOf, testEveryPair].map((run) => timePerFrame(3, [pile], run).toFixed(0));
  console.log(`\n2,000 spheres in one place: ${tracked} ms, against ${tested} ms for their tests alone.`);
  console.log(
    `Node ${process.version} on ${cpus()[0].model}; processor time, median of ${PROCESSES} processes.`,
  );
}

const scene = SCENES[process.argv[2]];
if (scene) console.log(JSON.stringify({ small: measure(1000, scene), large: measure(10_000, scene) }));
else report();
