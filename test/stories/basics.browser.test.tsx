import { testStories } from "./testStories.tsx";

testStories(
  import.meta.glob("../../stories/course/*-{foundations,spheres,rays,triangles}/**/*.stories.tsx", {
    eager: true,
  }),
);
