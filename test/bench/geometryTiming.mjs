// Times one job in a process of its own, so that no other pair's shapes have been through the same code.
//   node geometryTiming.mjs MODULE_URL JOB SEED
import { getHeapStatistics } from "node:v8";
import { PEERS } from "./geometryPeers.mjs";

const [moduleUrl, job, seed] = process.argv.slice(2);
const geometry = await import(moduleUrl);

const COUNT = 4096;
const ROUNDS = 60;
const WARM_UP_MS = 100;

let state = Number(seed);
const between = (low, high) => low + ((state = (state * 48271) % 2147483647) / 2147483647) * (high - low);
const place = () => [between(-2, 2), between(-2, 2), between(-2, 2)];
const size = () => between(0.2, 1.2);
const FIELDS = {
  point: () => ({ position: place() }),
  segment: () => ({ start: place(), end: place() }),
  ray: () => ({ origin: place(), direction: place() }),
  plane: () => ({ normal: place(), distance: between(-2, 2) }),
  triangle: () => ({ a: place(), b: place(), c: place() }),
  sphere: () => ({ center: place(), radius: size() }),
  capsule: () => ({ start: place(), end: place(), radius: size() }),
  aabb: () => ({ center: place(), halfSize: [size(), size(), size()] }),
  obb: () => ({
    center: place(),
    halfSize: [size(), size(), size()],
    quaternion: [...place(), between(-2, 2)],
  }),
};
const KINDS = Object.keys(FIELDS);
const shapeOf = (kind) => geometry[kind](FIELDS[kind]());

/** Half hits and half misses, in random order. */
function balancedPairs(kinds) {
  const found = { true: [], false: [] };
  while (found.true.length + found.false.length < COUNT) {
    const pair = kinds.map(shapeOf);
    const alike = found[geometry.intersects(...pair)];
    if (alike.length < COUNT / 2) alike.push({ pair, order: between(0, 1) });
  }
  return [...found.true, ...found.false].sort((a, b) => a.order - b.order).map(({ pair }) => pair);
}

/** Every library gets fresh shapes and its own copy of the loop, whose call then has a single target. */
function contender(name, pairs, convert, test) {
  const shapes = pairs.flat().map(convert);
  // oxlint-disable-next-line typescript/no-implied-eval -- closures of one function would share its type feedback
  const pass = new Function(
    "shapes",
    "test",
    `// ${name}
    let hits = 0;
    for (let i = 0; i < shapes.length; i += 2) if (test(shapes[i], shapes[i + 1])) hits++;
    return hits;`,
  );
  const answers = () => pairs.map((_, i) => test(shapes[2 * i], shapes[2 * i + 1]));
  return { name, answers, pass: () => pass(shapes, test), times: [], bytes: [] };
}

function contendersFor(job) {
  const rebuilt = (shape) => geometry[shape.kind](shape);
  if (job === "intersects" || job === "contact") {
    const pairs = Array.from({ length: COUNT }, () =>
      [0, 1].map(() => shapeOf(KINDS[Math.floor(between(0, 9))])),
    );
    const test = job === "contact" ? (a, b) => geometry.contact(a, b).distance <= 0 : geometry.intersects;
    return [contender("tangency", pairs, rebuilt, test)];
  }
  const pairs = balancedPairs(job.split("-"));
  const peers = Object.entries(PEERS).filter(([, { tests }]) => job in tests);
  return [
    contender("tangency", pairs, rebuilt, geometry.pairTest(...job.split("-"))),
    ...peers.map(([name, { shapes, tests }]) =>
      contender(name, pairs, (shape) => shapes[shape.kind](shape), tests[job]),
    ),
  ];
}

const contenders = contendersFor(job);
const expected = contenders[0].answers();
for (const { name, answers, pass } of contenders) {
  const differences = answers().filter((answer, i) => answer !== expected[i]).length;
  if (differences > 0)
    throw new Error(`${job}: ${name} and tangency differ on ${differences} of ${COUNT} pairs`);
  for (const start = performance.now(); performance.now() - start < WARM_UP_MS;) pass();
}

// Libraries take turns, so that a busy moment on the machine falls on them alike. Each pass is timed alone:
// the longer a timed stretch, the likelier it is to be interrupted, which would count against the slower library.
const passes = job.includes("-") ? 8 : 1;
for (let round = 0; round < ROUNDS; round++) {
  for (const { pass, times, bytes } of contenders) {
    const heap = getHeapStatistics().used_heap_size;
    for (let i = 0; i < passes; i++) {
      const start = performance.now();
      pass();
      times.push(((performance.now() - start) * 1e6) / COUNT);
    }
    bytes.push((getHeapStatistics().used_heap_size - heap) / (passes * COUNT));
  }
}

// Noise only ever adds time, so a pass near the fastest is the fair one.
const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(share * values.length)];
const results = contenders.map(({ name, times, bytes }) => [
  name,
  { ns: quantile(times, 0.05), bytes: quantile(bytes, 0.5) },
]);
console.log(JSON.stringify(Object.fromEntries(results)));
