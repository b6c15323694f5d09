import type { Box } from "../../geometry/box.ts";
import { overlapOnAxis, separatingAxes, type AxisCandidate, type Triangle } from "../../geometry/index.ts";

// What this chapter's challenges ask of a scene.

type AxisSource = AxisCandidate["source"];

/** Where the axes that show a gap come from. */
export function partingAxes(a: Box | Triangle, b: Box | Triangle): AxisSource[] {
  return separatingAxes(a, b)
    .filter(({ axis }) => axis && !overlapOnAxis(a, b, axis))
    .map(({ source }) => source);
}

export const isFaceOfA = ({ b, inPlane }: AxisSource): boolean => b === undefined && !inPlane;
export const isFaceOfB = ({ a, inPlane }: AxisSource): boolean => a === undefined && !inPlane;

/** A complaint if a box has been flattened, which would make most challenges trivial. */
export const tooThin = (...boxes: Box[]): string | null =>
  boxes.some(({ halfSize }) => Math.min(...halfSize) < 0.25) ? "Keep every half size at 0.25 or more." : null;
