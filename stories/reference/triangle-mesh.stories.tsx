import type { Meta, StoryObj } from "@storybook/react-vite";
import { TorusKnotGeometry } from "three";
import { Figure, Ray, TriangleMesh, type TriangleMeshProps } from "../../src/index.ts";
import { jsxAttributes } from "../../src/live/write.ts";
import { translated } from "../support/translated.tsx";
import { referencePage } from "./referencePage.tsx";

export default {
  id: "reference-triangle-mesh",
  title: "Reference/Shapes/TriangleMesh",
  component: TriangleMesh,
  argTypes: {
    geometry: { control: false },
    vertices: { control: false },
    indices: { control: false },
    quaternion: { control: false },
    position: { control: "object" },
    rotation: { control: "object" },
  },
  tags: ["autodocs"],
  parameters: referencePage(
    "It takes a three.js `geometry`, such as a loader or drei's `useGLTF` gives, or plain `vertices` and `indices`. Moving it rebuilds nothing. It is a surface: what lies wholly inside does not meet it.",
  ),
} satisfies Meta;

const knot = new TorusKnotGeometry(1, 0.3, 96, 12);

const transform = (
  _: string,
  { args }: { args: object },
): string => `import { Figure, Ray, TriangleMesh } from "tangency";
import "tangency/style.css";
import { TorusKnotGeometry } from "three";

const knot = new TorusKnotGeometry(1, 0.3, 96, 12);

export default function Example() {
  return (
    <Figure description="A ray hits a knot" height={320}>
      <TriangleMesh geometry={knot} ${jsxAttributes(args).join(" ")} />
      <Ray origin={[4, 1, 1]} direction={[-2.6, -0.9, -1]} label="ray" draggable />
    </Figure>
  );
}`;

const liveCode = `<Figure description="A ray hits a roof" height={320}>
  <TriangleMesh
    vertices={[
      [-1, 0, -1], [-1, 0, 1],
      [0, 1, -1], [0, 1, 1],
      [1, 0, -1], [1, 0, 1],
    ]}
    indices={[0, 1, 2, 1, 3, 2, 2, 3, 4, 3, 5, 4]}
    label="roof"
    draggable
  />
  <Ray
    origin={[2.5, 1, 0.5]}
    direction={[-1, -0.2, -0.1]}
    label="ray"
    draggable
  />
</Figure>`;

export const Example: StoryObj<TriangleMeshProps> = {
  args: { label: "knot", position: [0, 0, 0], rotation: [0, 0, 0], draggable: true },
  render: (args, context) =>
    translated(
      context,
      <Figure description="A ray hits a knot" height={320}>
        <TriangleMesh {...args} geometry={knot} />
        <Ray origin={[4, 1, 1]} direction={[-2.6, -0.9, -1]} label="ray" draggable />
      </Figure>,
    ),
  parameters: { verdict: "Hit", liveCode, docs: { source: { language: "tsx", type: "dynamic", transform } } },
};
