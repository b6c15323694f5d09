import type { Boxes } from "./Boxes.ts";

/**
 * Parts the boxes `order[from…to)` halfway along the axis on which their centres spread most, and
 * returns where the second part starts.
 */
export function split(boxes: Boxes, order: Int32Array, from: number, to: number): number {
  if (to - from === 2) return from + 1;
  let [axis, spread, halfway] = [0, 0, 0];
  for (let candidate = 0; candidate < 3; candidate++) {
    let least = Infinity;
    let most = -Infinity;
    for (let i = from; i < to; i++) {
      const center = centerOf(boxes, order[i]!, candidate);
      least = Math.min(least, center);
      most = Math.max(most, center);
    }
    if (most - least <= spread) continue;
    axis = candidate;
    spread = most - least;
    halfway = (least + most) / 2;
  }
  let middle = from;
  for (let i = from; i < to; i++) {
    const box = order[i]!;
    if (centerOf(boxes, box, axis) >= halfway) continue;
    order[i] = order[middle]!;
    order[middle++] = box;
  }
  // Boxes that share one centre are parted by count.
  return middle > from && middle < to ? middle : (from + to) >> 1;
}

const centerOf = (boxes: Boxes, box: number, axis: number): number =>
  (boxes.low(box, axis) + boxes.high(box, axis)) / 2;
