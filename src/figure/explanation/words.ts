import { section } from "../../messages/section.ts";

/** What the panel of an `<Explanation>` says around a method's own words. */
export const STEPS = section("steps", {
  panel: "{title}: {a} and {b}, step by step",
  back: "Back",
  next: "Next",
  position: "{number} of {count}",
  play: "Play",
  pause: "Pause",
  playLabel: "Play the steps",
  pauseLabel: "Pause the steps",
  lookThrough: "Look through the gap",
  lookAcross: "Look across the axis",
  thisStep: "This step",
  arrival: "Step {number}.",
  list: "Steps",
  code: "Code",
  codeLabel: "The code of this method",
  helpers: "Helpers",
  copy: "Copy",
  copyLabel: "Copy the code",
  copied: "Copied",
  notCopied: "Not copied",
  weights: "Barycentric weights",
  weight: "{weight} of {corner}",
  blend: "blend",
  noBlend: "no blend",
});
