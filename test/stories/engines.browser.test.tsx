import { testStories } from "./testStories.tsx";

testStories(
  import.meta.glob("../../stories/{convex-shapes,meshes,moving-shapes}/**/*.stories.tsx", { eager: true }),
);
