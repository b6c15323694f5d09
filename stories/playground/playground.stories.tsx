import type { Meta, StoryObj } from "@storybook/react-vite";
import { jsxFile } from "../../src/live/write.ts";
import { Playground as Component } from "../../src/practice/playground/Playground.tsx";

export default { id: "playground", title: "Practice/Playground" } satisfies Meta;

// Shared links lead to this story's id, so it must never change.
export const Playground: StoryObj = {
  render: () => <Component />,
  parameters: {
    verdict: "Intersecting",
    controls: { disable: true },
    docs: {
      source: { language: "tsx", code: jsxFile(["Playground"], "tangency/practice", ["<Playground />"]) },
    },
  },
};
