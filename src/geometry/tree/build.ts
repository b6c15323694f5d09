/** Below this level items are parted by count, so that no layout makes a tree deep enough to overflow the stack. */
const DEEPEST_SPLIT = 64;

/** This many centres tell well enough how a long run is spread. */
const SAMPLES = 32;

/**
 * The links of a `BoundsTree` over some items, given the x, y and z of each one's centre. It reorders both arrays
 * so that every leaf holds one run of them. The root is node 0, and children come after their parent.
 */
export function buildLinks(items: Int32Array, centers: Float64Array, mostPerLeaf: number): Int32Array {
  const links = new Int32Array(Math.max(0, 4 * items.length - 2));
  let nodes = 1;
  const build = (node: number, from: number, to: number, depth: number): void => {
    if (to - from <= mostPerLeaf) {
      links[2 * node] = ~from;
      links[2 * node + 1] = to;
      return;
    }
    let middle = depth < DEEPEST_SPLIT ? split(items, centers, from, to) : from;
    // Items that share one centre are parted by count too.
    if (middle === from || middle === to) middle = (from + to) >> 1;
    // A search always reads two children together, so they lie side by side.
    const left = (links[2 * node] = nodes++);
    const right = (links[2 * node + 1] = nodes++);
    build(left, from, middle, depth + 1);
    build(right, middle, to, depth + 1);
  };
  if (items.length > 0) build(0, 0, items.length, 0);
  return links.slice(0, 2 * nodes);
}

/**
 * Parts a run halfway along the axis on which its centres spread most, and returns where the second part starts.
 * The splits follow the items and not a grid, so neither scale nor layout matters.
 */
// prettier-ignore
function split(items: Int32Array, centers: Float64Array, from: number, to: number): number {
  let x0 = Infinity, y0 = Infinity, z0 = Infinity, x1 = -Infinity, y1 = -Infinity, z1 = -Infinity;
  const stride = 3 * (((to - from) / SAMPLES) | 1);
  for (let at = 3 * from; at < 3 * to; at += stride) {
    const x = centers[at]!, y = centers[at + 1]!, z = centers[at + 2]!;
    if (x < x0) x0 = x;
    if (x > x1) x1 = x;
    if (y < y0) y0 = y;
    if (y > y1) y1 = y;
    if (z < z0) z0 = z;
    if (z > z1) z1 = z;
  }
  const axis = x1 - x0 >= Math.max(y1 - y0, z1 - z0) ? 0 : y1 - y0 >= z1 - z0 ? 1 : 2;
  const halfway = (axis === 0 ? x0 + x1 : axis === 1 ? y0 + y1 : z0 + z1) / 2;
  return partition(items, centers, from, to, axis, halfway);
}

function partition(
  items: Int32Array,
  centers: Float64Array,
  from: number,
  to: number,
  axis: number,
  halfway: number,
): number {
  let low = from;
  let high = to - 1;
  while (true) {
    while (low <= high && centers[3 * low + axis]! < halfway) low++;
    while (low <= high && centers[3 * high + axis]! >= halfway) high--;
    if (low > high) return low;
    swap(items, centers, low++, high--);
  }
}

function swap(items: Int32Array, centers: Float64Array, i: number, j: number): void {
  const item = items[i]!;
  items[i] = items[j]!;
  items[j] = item;
  for (let axis = 0; axis < 3; axis++) {
    const center = centers[3 * i + axis]!;
    centers[3 * i + axis] = centers[3 * j + axis]!;
    centers[3 * j + axis] = center;
  }
}
