// One job of meshes.mjs, in a process of its own. Prints its figures as JSON.
//   node --expose-gc meshTiming.mjs MODULE_URL race|growth SEED
import { BufferAttribute, BufferGeometry, DoubleSide, Ray, Sphere, TorusKnotGeometry, Vector3 } from "three";
import { MeshBVH } from "three-mesh-bvh";
import { seeded } from "../pairs/scenes.mjs";

const [moduleUrl, job, seed] = process.argv.slice(2);
const { closestPoint, intersects, ray, raycast, sphere, triangleMesh } = await import(moduleUrl);
const random = seeded(Number(seed));
const QUERIES = 1000;
const ROUNDS = 9;

function knot(along, around) {
  const { attributes, index } = new TorusKnotGeometry(1, 0.3, along, around);
  return { vertices: attributes.position.array, indices: index.array };
}

/** Processor time in µs, garbage collection included: unlike the clock, it leaves out other programs. */
function timeOf(run) {
  const start = process.cpuUsage();
  run();
  const { user, system } = process.cpuUsage(start);
  return user + system;
}

const least = (rounds, run) => Math.min(...Array.from({ length: rounds }, () => timeOf(run)));
const within = (half) => new Vector3(random(), random(), random()).subScalar(0.5).multiplyScalar(2 * half);

/** Each work is a list of cases, and for each library a function from a case to a number that the two must agree on. */
function works() {
  const { vertices, indices } = knot(1000, 50);
  // three-mesh-bvh reorders the indices in place, so it is given a copy.
  const buildTheirs = () =>
    new MeshBVH(
      new BufferGeometry()
        .setAttribute("position", new BufferAttribute(vertices, 3))
        .setIndex(new BufferAttribute(indices.slice(), 1)),
    );
  const [mesh, bvh] = [triangleMesh({ vertices, indices }), buildTheirs()];
  const cases = (make) => Array.from({ length: QUERIES }, make);
  const rays = cases(() => {
    const origin = within(1).setLength(5);
    const theirs = new Ray(origin, within(1.5).sub(origin).normalize());
    return { ours: ray(theirs), theirs };
  });
  const points = cases(() => within(2.5)).map((theirs) => ({ ours: theirs.toArray(), theirs }));
  const balls = cases(() => new Sphere(within(2), 0.1 + 0.5 * random()));
  const target = {};
  const apart = (p, q) => Math.sqrt((p[0] - q[0]) ** 2 + (p[1] - q[1]) ** 2 + (p[2] - q[2]) ** 2);
  return {
    "From arrays to the first hit": {
      cases: [rays.find(({ ours }) => raycast(ours, mesh))],
      ours: (beam) => raycast(beam, triangleMesh({ vertices, indices })).distance,
      theirs: (beam) => buildTheirs().raycastFirst(beam, DoubleSide).distance,
    },
    "First hit": {
      cases: rays,
      ours: (beam) => raycast(beam, mesh)?.distance ?? -1,
      theirs: (beam) => bvh.raycastFirst(beam, DoubleSide)?.distance ?? -1,
    },
    "Closest point": {
      cases: points,
      ours: (p) => apart(closestPoint(mesh, p), p),
      theirs: (p) => bvh.closestPointToPoint(p, target).distance,
    },
    Sphere: {
      cases: balls.map((theirs) => ({ ours: sphere(theirs), theirs })),
      ours: (ball) => Number(intersects(ball, mesh)),
      theirs: (ball) => Number(bvh.intersectsSphere(ball)),
    },
  };
}

function race(name, work) {
  for (const each of work.cases) {
    const [ours, theirs] = [work.ours(each.ours), work.theirs(each.theirs)];
    if (!(Math.abs(ours - theirs) <= 1e-9)) throw new Error(`${name}: ${ours} against ${theirs}.`);
  }
  const times = { ours: Infinity, theirs: Infinity };
  for (let round = 0; round < ROUNDS; round++) {
    for (const side of ["ours", "theirs"]) {
      const time = timeOf(() => work.cases.forEach((each) => work[side](each[side])));
      times[side] = Math.min(times[side], time / work.cases.length);
    }
  }
  return times;
}

function heap() {
  // The second collection waits for the array buffers that the first has freed.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

function growth(arrays, rounds) {
  const beam = ray({ origin: [0, 0, 5], direction: [0.2, 0, -1] });
  const kept = [];
  const build = () => raycast(beam, (kept[0] = triangleMesh(arrays)));
  const ms = least(rounds, build) / 1000;
  const full = heap();
  kept.pop();
  return { ms, MB: (full - heap()) / 1e6 };
}

const figures =
  job === "race"
    ? Object.fromEntries(Object.entries(works()).map(([name, work]) => [name, race(name, work)]))
    : { small: growth(knot(1000, 50), 9), large: growth(knot(3125, 160), 5) };
console.log(JSON.stringify(figures));
