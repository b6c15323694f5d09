import type { Meta, StoryObj } from "@storybook/react-vite";
import { capsule, sphere } from "../../src/geometry/index.ts";
import { Exercise, type ExerciseProps } from "../../src/practice/index.ts";
import { inLocale } from "../support/translated.tsx";

const meta: Meta<typeof Exercise> = {
  id: "exercises",
  title: "Practice/Exercises",
  component: Exercise,
  parameters: { controls: { disable: true }, verdict: "Separate" },
};
export default meta;

type Story = StoryObj<typeof Exercise>;

export const SphereSphere: Story = { name: "Sphere and sphere", args: { name: "sphere-sphere" } };
export const SphereAabb: Story = { name: "Sphere and AABB", args: { name: "sphere-aabb" } };
export const SphereObb: Story = { name: "Sphere and OBB", args: { name: "sphere-obb" } };
export const SpherePlane: Story = { name: "Sphere and plane", args: { name: "sphere-plane" } };
export const AabbAabb: Story = { name: "AABB and AABB", args: { name: "aabb-aabb" } };
export const AabbPlane: Story = { name: "AABB and plane", args: { name: "aabb-plane" } };
export const ObbPlane: Story = { name: "OBB and plane", args: { name: "obb-plane" } };
export const PlanePlane: Story = {
  name: "Plane and plane",
  args: { name: "plane-plane" },
  parameters: { verdict: "Crossing" },
};
export const AabbObb: Story = { name: "AABB and OBB", args: { name: "aabb-obb" } };
export const ObbObb: Story = { name: "OBB and OBB", args: { name: "obb-obb" } };
export const PointInTriangle: Story = {
  name: "Point in triangle",
  args: { name: "point-in-triangle" },
  parameters: { verdict: "Inside" },
};
export const RayPlane: Story = {
  name: "Ray and plane",
  args: { name: "ray-plane" },
  parameters: { verdict: "Hit" },
};
export const RayTriangle: Story = {
  name: "Ray and triangle",
  args: { name: "ray-triangle" },
  parameters: { verdict: "Hit" },
};
export const RaySphere: Story = {
  name: "Ray and sphere",
  args: { name: "ray-sphere" },
  parameters: { verdict: "Hit" },
};
export const RayBox: Story = {
  name: "Ray and box",
  args: { name: "ray-box" },
  parameters: { verdict: "Hit" },
};
export const Gjk: Story = { name: "GJK", args: { name: "gjk" } };
export const ClosestObb: Story = {
  name: "Closest point of an OBB",
  args: { name: "closest-obb" },
  parameters: { verdict: "Outside" },
};
export const ClosestTriangle: Story = {
  name: "Closest point of a triangle",
  args: { name: "closest-triangle" },
  parameters: { verdict: "Outside" },
};
export const RaycastSphere: Story = {
  name: "Raycast a sphere",
  args: { name: "raycast-sphere" },
  parameters: { verdict: "Hit" },
};
export const RaycastBox: Story = {
  name: "Raycast a box",
  args: { name: "raycast-box" },
  parameters: { verdict: "Hit" },
};
export const RaycastTriangle: Story = {
  name: "Raycast a triangle",
  args: { name: "raycast-triangle" },
  parameters: { verdict: "Hit" },
};
export const DepthSpheres: Story = {
  name: "Depth of two spheres",
  args: { name: "depth-spheres" },
  parameters: { verdict: "Overlapping" },
};
export const DepthSphereObb: Story = {
  name: "Depth of a sphere in an OBB",
  args: { name: "depth-sphere-obb" },
  parameters: { verdict: "Overlapping" },
};
export const DepthObbs: Story = {
  name: "Depth of two OBBs",
  args: { name: "depth-obbs" },
  parameters: { verdict: "Overlapping" },
};
export const SweepSpheres: Story = {
  name: "Sweep a sphere",
  args: { name: "sweep-spheres" },
  parameters: { verdict: "Hit" },
};

export const OwnTask: StoryObj<ExerciseProps> = {
  name: "A task of your own",
  render: ({ task }, { globals }) => {
    const say = (text: string): string => inLocale(globals.locale, text);
    const { title, question, hints } = task!;
    return (
      <Exercise
        task={{ ...task!, title: title && say(title), question: say(question), hints: hints?.map(say) }}
      />
    );
  },
  parameters: { controls: { disable: false, include: ["task"] } },
  argTypes: { task: { control: "object" } },
  args: {
    task: {
      name: "ball-and-bat",
      title: "Ball and bat",
      question: "Does a solid ball touch a bat, which is a capsule?",
      names: ["ball", "bat"],
      sample: [
        sphere({ center: [-1.2, 0.6, 0], radius: 0.5 }),
        capsule({ start: [-0.2, -0.8, 0], end: [1.2, 1.2, 0], radius: 0.3 }),
      ],
      hints: [
        "A capsule is all that lies within its radius of a segment.",
        "Project the ball's centre on the segment's line, and clamp that to the two ends.",
      ],
      solution: `const axis = sub(bat.end, bat.start);
const offset = sub(ball.center, bat.start);
const t = dot(offset, axis) / (dot(axis, axis) || 1);
const gap = sub(offset, scale(axis, clamp(t, 0, 1)));
return length(gap) <= ball.radius + bat.radius;`,
    },
  },
};
