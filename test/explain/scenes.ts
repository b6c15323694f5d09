import { build, FAMILIES } from "../oracle/families.ts";
import { PAIRS, randomFrom } from "../oracle/randomShapes.ts";

/** `count` seeded scenes of a family for each of the 45 pairs. `note` gives a failure its inputs. */
export function scenesOf(family, count, seed = 1) {
  const random = randomFrom(seed);
  return PAIRS.flatMap((kinds) =>
    Array.from({ length: count }, () => {
      const fields = FAMILIES[family](random, kinds);
      const [a, b] = fields.map(build);
      return { a, b, fields, note: `${family}, seed ${seed}: ${JSON.stringify(fields)}` };
    }),
  );
}
