import { section } from "../messages/section.ts";

/** What a challenge and a number in a sentence say of themselves. */
export const CONTROLS = section("controls", {
  challenge: "Challenge.",
  solved: "Solved.",
  notYet: "Not yet.",
  badShape: "A shape has a number that it cannot take.",
  scrub: "Adjustable number",
  scrubHelp: "Drag it sideways, or use the arrow keys.",
});
