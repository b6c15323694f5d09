import { lesson } from "../../src/lessons/convex-shapes/support.tsx";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "support", title: "Convex shapes/The support function" };

const story = casesOf("support", lesson);

export const Box: LessonStory = story("box");
export const Sphere: LessonStory = story("sphere");
export const Capsule: LessonStory = story("capsule");
export const Hull: LessonStory = story("hull");
export const Ties: LessonStory = story("ties");
export const Challenge: LessonStory = story("challenge");
