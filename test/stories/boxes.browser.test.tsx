import { testStories } from "./testStories.tsx";

testStories(
  import.meta.glob("../../stories/course/*-{boxes-and-planes,separating-axes,in-a-game}/**/*.stories.tsx", {
    eager: true,
  }),
);
