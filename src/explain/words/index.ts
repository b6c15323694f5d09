import { section, type Spoken } from "../../messages/section.ts";
import { METHOD_TITLES, NOUNS } from "./shared.ts";

/** What the textbook methods say. */
export const EXPLAIN = section("explain", {
  titles: METHOD_TITLES,
  nouns: NOUNS,
  /** What to call a shape with no label: alone of its kind, or one of two. */
  names: { alone: "the {noun}", lettered: "{noun} {letter}" },
  /** Fill the slots {centreA} and {centreB}. */
  centres: { A: "the centre of {A}", B: "the centre of {B}" },
  footnotes: {
    rounded: "slack allows for floating-point error. Numbers are shown rounded.",
    pointAsSphere: "slack allows for floating-point error. A point is a sphere of radius 0.",
  },
});

export type Words = Spoken<typeof EXPLAIN.english>;
