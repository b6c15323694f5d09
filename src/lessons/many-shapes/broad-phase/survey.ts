import { intersects, type OBB } from "../../../geometry/index.ts";
import { everyPair } from "../pairs.ts";
import { treeOf, within } from "./tree.ts";

/** The work of one frame. */
export interface Tally {
  readonly pairs: number;
  readonly tested: number;
  readonly hits: number;
}

/** The most that became of a box in any of its pairs. */
export type Fate = "skipped" | "tested" | "hit";

/** Finds the boxes that meet, and counts the exact tests that it takes. */
export function survey(boxes: readonly OBB[], useBroadPhase: boolean): Tally & { fates: Fate[] } {
  const fates = boxes.map((): Fate => "skipped");
  let [tested, hits] = [0, 0];
  const test = (i: number, j: number): void => {
    tested++;
    if (intersects(boxes[i]!, boxes[j]!)) {
      hits++;
      fates[i] = fates[j] = "hit";
    }
    if (fates[i] === "skipped") fates[i] = "tested";
    if (fates[j] === "skipped") fates[j] = "tested";
  };

  if (useBroadPhase) within(treeOf(boxes), test);
  else everyPair(boxes.length, test);
  return { pairs: (boxes.length * (boxes.length - 1)) / 2, tested, hits, fates };
}
