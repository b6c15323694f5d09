// Times findCounterexample on all 45 pairs. Run `npm run build` first.
import { intersects } from "../../dist/geometry/index.js";
import { CONVEX_KINDS } from "../../dist/geometry/kinds.js";
import { findCounterexample } from "../../dist/practice/search/findCounterexample.js";

const KINDS = CONVEX_KINDS.filter((kind) => kind !== "hull");

const SEARCHES = {
  "right solution": (a, b) => findCounterexample(a, b, intersects),
  "right solution, strict": (a, b) => findCounterexample(a, b, intersects, { strict: true }),
  "wrong solution, with shrinking": (a, b) => findCounterexample(a, b, () => true),
};

/** Processor time, which other programs on the machine disturb less than they do the clock. */
function milliseconds(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return Math.round((user + system) / 1000);
}

for (const [name, search] of Object.entries(SEARCHES)) {
  const times = KINDS.flatMap((a, i) =>
    KINDS.slice(i).map((b) => [milliseconds(() => search(a, b)), `${a}–${b}`]),
  );
  times.sort(([p], [q]) => p - q);
  console.log(`${name}: median ${times[22][0]} ms, slowest ${times[44][0]} ms (${times[44][1]})`);
}
