import type { Meta, StoryObj } from "@storybook/react-vite";
import { AABB, Arrow, Capsule, Dimension, Figure, Plane, Point, Sphere } from "../../src/index.ts";
import { translated } from "../support/translated.tsx";

export default {
  id: "in-your-engine",
  title: "Practice/In your engine",
  parameters: { controls: { disable: true } },
} satisfies Meta;

const MISREAD = "var(--tangency-shape-3)";

export const PlaneSign: StoryObj = {
  name: "The plane's sign",
  parameters: { verdict: "Intersecting" },
  render: (_, context) =>
    translated(
      context,
      <Figure
        description="One normal and one d give two planes, on either side of the origin"
        camera={{ position: [0.4, 0.3, 8] }}
        plane="xy"
        height={300}
        marks={false}
      >
        <Plane id="ours" label="n · p = 1" normal={[0, 1, 0]} distance={1} body="planes" />
        <Plane
          id="theirs"
          color={MISREAD}
          label="n · p + 1 = 0"
          normal={[0, 1, 0]}
          distance={-1}
          body="planes"
        />
        <Sphere id="ball" label="ball" center={[2.2, 1.3, 0]} radius={0.5} draggable />
        <Arrow start={[0.9, 0, 0]} end={[0.9, 1, 0]} label="d = 1" />
        <Arrow start={[0.9, 0, 0]} end={[0.9, -1, 0]} label="−d" dashed />
        <Point position={[0, 0, 0]} label="origin" color="var(--tangency-ink)" passive />
      </Figure>,
    ),
};

export const HalfSize: StoryObj = {
  name: "Half and full size",
  parameters: { verdict: "Intersecting" },
  render: (_, context) =>
    translated(
      context,
      <Figure
        description="A box of size 2 by 1, inside the box that those numbers give as half sizes"
        plane="xy"
        height={300}
        marks={false}
      >
        <AABB id="meant" label="meant" halfSize={[1, 0.5, 0.5]} body="boxes" />
        <AABB id="doubled" color={MISREAD} label="doubled" halfSize={[2, 1, 1]} body="boxes" />
        <Sphere id="ball" label="ball" center={[2.2, 0.3, 0]} radius={0.5} draggable />
        <Dimension start={[-1, -0.75, 0]} end={[1, -0.75, 0]} label="size 2" />
        <Dimension start={[0, -1.3, 0]} end={[2, -1.3, 0]} label="half size 2" />
      </Figure>,
    ),
};

export const CapsuleHeight: StoryObj = {
  name: "A capsule's height",
  parameters: { verdict: "Intersecting" },
  render: (_, context) =>
    translated(
      context,
      <Figure
        description="A capsule 2 high fits under a beam. With 2 between the centres of its caps, it does not"
        plane="xy"
        height={300}
        marks={false}
      >
        <Capsule id="meant" label="meant" start={[-1, -0.5, 0]} end={[-1, 0.5, 0]} radius={0.5} draggable />
        <Capsule
          id="tall"
          color={MISREAD}
          label="too tall"
          start={[1, -1, 0]}
          end={[1, 1, 0]}
          radius={0.5}
          draggable
        />
        <AABB
          id="beam"
          color="var(--tangency-shape-2)"
          label="beam"
          center={[0, 1.45, 0]}
          halfSize={[2.2, 0.2, 1]}
        />
        <Dimension start={[-1.9, -1, 0]} end={[-1.9, 1, 0]} label="height 2" />
        <Dimension start={[1.9, -1, 0]} end={[1.9, 1, 0]} label="start to end 2" />
      </Figure>,
    ),
};
