import { ownEdges, sameBoxTwice, zeroAxis } from "./exhibits/boxes.ts";
import { noProgress } from "./exhibits/hulls.ts";
import { firstTriangle } from "./exhibits/meshes.ts";
import { behindRay, coincidentPlanes, parallelPlanes, planeSign } from "./exhibits/planes.ts";
import { beyondAnEdge, offThePlane } from "./exhibits/points.ts";
import { fixedEpsilon, noSum, zeroWeights } from "./exhibits/rays.ts";
import { touching } from "./exhibits/spheres.ts";
import { frameEnds, squareCorners } from "./exhibits/sweeps.ts";
import { centreCell } from "./exhibits/cells.ts";
import { clampEach, ownWay, parting } from "./motion/exhibits.ts";
import { exhibit, type MistakeStory } from "./mistakeStory.tsx";

export default { id: "classic-mistakes", title: "Practice/Classic mistakes" };

export const OwnEdges: MistakeStory = { ...exhibit(ownEdges, "Separate"), name: "A box crossed with itself" };
export const SameBoxTwice: MistakeStory = {
  ...exhibit(sameBoxTwice, "Separate"),
  name: "The same box twice",
};
export const ZeroAxis: MistakeStory = { ...exhibit(zeroAxis, "Overlapping"), name: "Normalising zero" };
export const Touching: MistakeStory = { ...exhibit(touching, "Touching"), name: "Two rules for touching" };
export const ParallelPlanes: MistakeStory = {
  ...exhibit(parallelPlanes, "Parallel"),
  name: "Parallel planes meet",
};
export const CoincidentPlanes: MistakeStory = {
  ...exhibit(coincidentPlanes, "Coincident"),
  name: "Coincident planes miss",
};
export const PlaneSign: MistakeStory = { ...exhibit(planeSign, "Separate"), name: "The mirrored plane" };
export const BeyondAnEdge: MistakeStory = {
  ...exhibit(beyondAnEdge, "Outside"),
  name: "Inside, beyond an edge",
};
export const OffThePlane: MistakeStory = {
  ...exhibit(offThePlane, "Outside"),
  name: "Inside, off the plane",
};
export const ZeroWeights: MistakeStory = { ...exhibit(zeroWeights, "Miss"), name: "Weights left at zero" };
export const NoSum: MistakeStory = { ...exhibit(noSum, "Miss"), name: "Weights without their sum" };
export const BehindTheRay: MistakeStory = { ...exhibit(behindRay, "Miss"), name: "Hits behind the ray" };
export const FixedEpsilon: MistakeStory = { ...exhibit(fixedEpsilon, "Hit"), name: "A fixed epsilon" };
export const FirstTriangle: MistakeStory = {
  ...exhibit(firstTriangle, "Overlapping"),
  name: "The first triangle found",
};
export const FrameEnds: MistakeStory = {
  ...exhibit(frameEnds, "Overlapping"),
  name: "Only where frames end",
};
export const SquareCorners: MistakeStory = { ...exhibit(squareCorners, "Separate"), name: "Square corners" };
export const NoProgress: MistakeStory = { ...exhibit(noProgress, "Touching"), name: "GJK that never ends" };
export const AlreadyParting: MistakeStory = { ...exhibit(parting, ""), name: "An impulse while parting" };
export const ClampEach: MistakeStory = { ...exhibit(clampEach, ""), name: "Clamping each impulse" };
export const OwnWayOut: MistakeStory = { ...exhibit(ownWay, ""), name: "Each triangle's own way out" };
export const CentreCell: MistakeStory = {
  ...exhibit(centreCell, "Overlapping"),
  name: "Only the centre's cell",
};
