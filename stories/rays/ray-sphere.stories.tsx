import { lesson } from "../../src/lessons/rays/raySphere.ts";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "ray-sphere", title: "Rays/Ray and sphere" };

const story = casesOf("ray-sphere", lesson);

export const TwoRoots: LessonStory = { ...story("two-roots"), name: "Two roots" };
export const Tangent: LessonStory = story("tangent");
export const Miss: LessonStory = story("miss");
export const FromInside: LessonStory = { ...story("from-inside"), name: "From inside" };
export const Behind: LessonStory = { ...story("behind"), name: "Behind the start" };
export const Challenge: LessonStory = story("challenge");
