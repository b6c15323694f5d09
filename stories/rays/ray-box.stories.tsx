import { lesson } from "../../src/lessons/rays/rayBox.ts";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "ray-box", title: "Rays/Ray and box" };

const story = casesOf("ray-box", lesson);

export const Slabs: LessonStory = story("slabs");
export const Miss: LessonStory = story("miss");
export const ParallelInside: LessonStory = { ...story("parallel-inside"), name: "Parallel, inside a slab" };
export const ParallelOutside: LessonStory = {
  ...story("parallel-outside"),
  name: "Parallel, outside a slab",
};
export const OwnFrame: LessonStory = { ...story("own-frame"), name: "An OBB in its own frame" };
export const Challenge: LessonStory = story("challenge");
