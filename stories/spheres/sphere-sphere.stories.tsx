import { lesson } from "../../src/lessons/spheres/sphereSphere.ts";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "sphere-sphere", title: "Spheres/Sphere and sphere" };

const story = casesOf("sphere-sphere", lesson);

export const Apart: LessonStory = story("apart");
export const Touching: LessonStory = story("touching");
export const Overlapping: LessonStory = story("overlapping");
export const Contained: LessonStory = { ...story("contained"), name: "One inside the other" };
export const NoSquareRoot: LessonStory = { ...story("no-square-root"), name: "No square root" };
export const Challenge: LessonStory = story("challenge");
