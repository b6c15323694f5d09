// A binary heap in an array: each item's note is no greater than those at twice its index plus one and two.

export function push<T extends { readonly note: number }>(heap: T[], item: T): void {
  let i = heap.length;
  for (; i > 0 && heap[(i - 1) >> 1]!.note > item.note; i = (i - 1) >> 1) heap[i] = heap[(i - 1) >> 1]!;
  heap[i] = item;
}

/** Takes out the item with the least note. There must be one. */
export function pop<T extends { readonly note: number }>(heap: T[]): T {
  const least = heap[0]!;
  const item = heap.pop()!;
  if (heap.length === 0) return least;
  let i = 0;
  for (let child = 1; child < heap.length; i = child, child = 2 * i + 1) {
    if (child + 1 < heap.length) child += +(heap[child + 1]!.note < heap[child]!.note);
    if (heap[child]!.note >= item.note) break;
    heap[i] = heap[child]!;
  }
  heap[i] = item;
  return least;
}
