import { section } from "../messages/section.ts";

/** What a figure's frame says. */
export const FIGURE = section("figure", {
  description: "A 3D figure",
  noWebGL: "This browser has no WebGL, so there is no picture. The numbers still work.",
  play: "Play",
  pause: "Pause",
  editNumbers: "Edit numbers",
  reset: "Reset",
  save: "Save as PNG",
  fullScreen: "Full screen",
  loadingSteps: "Loading the steps…",
  hint: {
    mouse: "Ctrl + scroll or pinch to zoom",
    mouseDrag: "Drag a shape · Ctrl + scroll or pinch to zoom",
    touch: "Pinch to zoom",
    touchDrag: "Drag a shape · Pinch to zoom",
  },
});
