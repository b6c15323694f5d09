import { section } from "../messages/section.ts";

/** What a figure's frame says. */
export const FIGURE = section("figure", {
  description: "A 3D figure",
  noWebGL:
    "This browser has no WebGL, and the code that draws without it did not load. The numbers still work.",
  play: "Play",
  pause: "Pause",
  numbers: "Edit numbers",
  reset: "Reset",
  savePicture: "Save the picture",
  saveSvg: "Save as SVG",
  save: "Save as PNG",
  notSaved: "The picture was not saved: {error}",
  fullScreen: "Full screen",
  flatCompass: "View: the arrow keys slide it, plus and minus zoom",
  compass: "Camera: the arrow keys turn it, Shift and an arrow slides it, plus and minus zoom",
  loadingSteps: "Loading the steps…",
  stepsNotLoaded: "The steps could not be loaded.",
  tryAgain: "Try again",
  hint: {
    mouse: "Ctrl + scroll or pinch to zoom",
    mouseDrag: "Drag a shape · Ctrl + scroll or pinch to zoom",
    touch: "Two fingers turn and zoom",
    touchDrag: "Drag a shape · Two fingers turn and zoom",
  },
});
