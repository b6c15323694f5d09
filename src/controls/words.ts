import { section } from "../messages/section.ts";

/** What a challenge and a number in a sentence say of themselves. */
export const CONTROLS = section("controls", {
  challenge: "Challenge.",
  solved: "Solved.",
  notYet: "Not yet.",
  badShape: "A shape has a number that it cannot take.",
  noDirection: "(0, 0, 0) points nowhere, so the shape keeps the direction that it started with.",
  scrub: "Adjustable number",
  scrubHelp: "Drag it sideways, or use the arrow keys.",
});
