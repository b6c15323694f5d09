import { section } from "../../messages/section.ts";

/** What a figure says of its shapes: {a} and {b} are names, and {size} is a length. */
export const READOUT = section("readout", {
  verdicts: {
    separate: "Separate",
    outside: "Outside",
    parallel: "Parallel",
    miss: "Miss",
    hit: "Hit",
    touching: "Touching",
    meeting: "Meeting",
    crossing: "Crossing",
    overlapping: "Overlapping",
    inside: "Inside",
    coincident: "Coincident",
    intersecting: "Intersecting",
  },
  details: {
    apart: "{a} and {b} are {size} apart.",
    sameShape: "{a} and {b} are the same shape.",
    whollyInside: "{a} lies wholly inside {b}.",
    justTouch: "{a} and {b} just touch.",
    sharePoint: "{a} and {b} share at least one point.",
    wayOut: "The shortest move that parts {a} and {b} is {size}.",

    pointAway: "{a} is {size} away from {b}.",
    pointInside: "{a} is inside {b}, {size} from its surface.",
    samePoint: "{a} and {b} are the same point.",
    pointInTriangle: "{a} lies in {b}; its edges count too.",
    pointOnSurface: "{a} is on the surface of {b}.",
    pointOn: "{a} lies on {b}.",

    rayParallel: "{a} runs parallel to {b}, {size} away.",
    rayPointsAway: "{a} points away from {b}.",
    rayMisses: "{a} misses {b} by {size}.",
    rayInPlane: "{a} lies in {b}, so it hits at t = 0.",
    rayStartsInside: "{a} starts inside {b}, so it hits at t = 0.",
    rayStartsOn: "{a} starts on {b}, so it hits at t = 0.",
    rayHits: "{a} hits {b} at t = {t}.",
    rayGrazes: "{a} hits {b} at t = {t}, just grazing it.",
    rayHitsNothing: "{a} hits nothing.",

    planesParallel: "{a} and {b} are {size} apart, and never meet.",
    samePlane: "{a} and {b} are the same plane.",
    planesCross: "{a} and {b} meet in a line, at {degrees}°.",
    planeCuts: "{a} cuts {b}, {size} deep.",
    inPlane: "{a} lies in {b}.",
    touchesPlane: "{a} just touches {b}.",

    rayHitsTriangle: "{a} hits triangle {triangle} of {b} at t = {t}.",
    meetsTriangle: "{a} meets the surface of {b}, at triangle {triangle}.",
    sunkInMesh: "{a} is {size} deep in the surface of {b}, at triangle {triangle}.",
    meetUnmeasured: "{a} and {b} meet. The distance was not measured: it would take too long.",
    apartUnmeasured: "{a} and {b} do not meet. The distance was not measured: it would take too long.",
    noInside: "{a} is {size} from the surface of {b}. A mesh has no inside.",

    sweepHits: "{a} first touches {b} at t = {t}.",
    sweepHitsTriangle: "{a} first touches triangle {triangle} of {b} at t = {t}.",
    sweepStartsMeeting: "{a} meets {b} before it moves, so it hits at t = 0.",
    sweepMisses: "{a} makes its whole move without touching {b}.",

    noneMeet: "None of the {count} shapes meet.",
    onePair: "1 pair meets: {a} and {b}.",
    twoPairs: "2 pairs meet: {a} and {b}; {c} and {d}.",
    threePairs: "3 pairs meet: {a} and {b}; {c} and {d}; {e} and {f}.",
    manyPairs: "{count} pairs meet.",
  },
  marks: {
    gap: "gap {size}",
    wayOut: "way out for {a}: {size}",
  },
});
