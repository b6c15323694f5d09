import { testStories } from "./testStories.tsx";

testStories(
  import.meta.glob("../../stories/course/*-{convex-shapes,meshes,moving-shapes}/**/*.stories.tsx", {
    eager: true,
  }),
);
