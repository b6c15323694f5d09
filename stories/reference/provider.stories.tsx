import type { Meta, StoryObj } from "@storybook/react-vite";
import { IntersectionProvider } from "../../src/index.ts";
import OwnCanvas from "./OwnCanvas.tsx";
import source from "./OwnCanvas.tsx?raw";
import { referencePage } from "./referencePage.tsx";

const NOTES = `A \`<Figure>\` has one already. Below it, these hooks re-render a component only when their own result changes:

- \`useShape(id)\`: the shape in world space, or \`null\`.
- \`useContact(idA, idB)\`: their contact, or \`null\` until both exist.
- \`useIntersections()\`: the intersecting pairs, as \`{ a, b }\` ids.
- \`useRaycast(rayId)\`: that ray's hits, nearest first, each with the \`id\` that it hit.`;

export default {
  id: "reference-intersection-provider",
  title: "Reference/IntersectionProvider",
  component: IntersectionProvider,
  tags: ["autodocs"],
  parameters: referencePage(NOTES),
} satisfies Meta;

export const InYourOwnCanvas: StoryObj = {
  render: () => <OwnCanvas />,
  parameters: {
    verdict: /^separate/,
    docs: {
      source: { code: source.replace('"../../src/index.ts";', '"tangency";\nimport "tangency/style.css";') },
    },
  },
};
