import { WORLD_AXES, type Axes } from "../geometry/rotation.ts";
import { distance, length, type Vec3 } from "../geometry/vector.ts";

/** Transforms often come from models stored in single precision, so this is looser than a query's tolerance. */
export const DISTORTION_ALLOWED = 1e-6;

type List = readonly Vec3[] | readonly number[];

/** The stretched copies of each list, for as long as some shape holds them. */
const copies = new WeakMap<List, { stretch: Axes; list: WeakRef<List> }[]>();

const alike = (a: Axes, b: Axes): boolean =>
  a.every((axis, i) => distance(axis, b[i]!) <= DISTORTION_ALLOWED * length(axis));

function apply([u, v, w]: Axes, list: List): Float64Array {
  const numbers = Float64Array.from(typeof list[0] === "number" ? (list as number[]) : list.flat());
  for (let i = 0; i < numbers.length; i += 3) {
    const x = numbers[i]!;
    const y = numbers[i + 1]!;
    const z = numbers[i + 2]!;
    for (let axis = 0; axis < 3; axis++) numbers[i + axis] = u[axis]! * x + v[axis]! * y + w[axis]! * z;
  }
  return numbers;
}

/**
 * A list of points with its x, y and z axes taken to `stretch`. While a parent only moves and turns, the stretch
 * stays the same, and so does the list: nothing that was built for it is built again.
 */
export function stretched<L extends List>(list: L, stretch: Axes, read: (numbers: Float64Array) => L): L {
  if (alike(WORLD_AXES, stretch)) return list;
  const known = copies.get(list) ?? [];
  const kept = known.find((copy) => alike(copy.stretch, stretch) && copy.list.deref())?.list.deref();
  if (kept) return kept as L;
  const made = read(apply(stretch, list));
  copies.set(list, [...known.filter((copy) => copy.list.deref()), { stretch, list: new WeakRef(made) }]);
  return made;
}
