import { addons } from "storybook/manager-api";
import { create } from "storybook/theming";

const base = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";

addons.setConfig({
  theme: create({ base, brandTitle: "Tangency", brandUrl: "./", brandTarget: "_self" }),
  // Sliders stand beside the figure, which needs the window's height.
  layout: { panelPosition: "right", navSize: 260, rightPanelWidth: 360 },
  // These have no Controls, and want the width.
  layoutCustomisations: {
    showPanel: ({ storyId }, usual) => usual && !/^(playground|exercises)--/.test(storyId),
  },
});
