import { testStories } from "./testStories.tsx";

// The stories are tested in four files, so that two can run at once. A new folder falls to this one.
testStories(
  import.meta.glob(
    [
      "../../stories/**/*.stories.tsx",
      "!../../stories/course/*-{convex-shapes,meshes,moving-shapes}/**",
      "!../../stories/course/*-{boxes-and-planes,separating-axes,in-a-game,many-shapes}/**",
      "!../../stories/course/*-{foundations,spheres,rays,triangles}/**",
    ],
    { eager: true },
  ),
);
