import { lesson } from "../../src/lessons/convex-shapes/gjk/gjk.ts";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "gjk", title: "Convex shapes/GJK" };

const story = casesOf("gjk", lesson);

export const Flat: LessonStory = story("flat");
export const Distance: LessonStory = story("distance");
export const Overlapping: LessonStory = story("overlapping");
export const Solid: LessonStory = story("solid");
export const SolidOverlapping: LessonStory = { ...story("solid-overlapping"), name: "Solid overlapping" };
export const Sphere: LessonStory = story("sphere");
export const Challenge: LessonStory = story("challenge");
