import { testStories } from "./testStories.tsx";

testStories(
  import.meta.glob(
    "../../stories/course/*-{boxes-and-planes,separating-axes,in-a-game,many-shapes}/**/*.stories.tsx",
    {
      eager: true,
    },
  ),
);
