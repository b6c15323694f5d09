import { lesson } from "../../src/lessons/convex-shapes/gjk/minkowski.ts";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "minkowski", title: "Convex shapes/The Minkowski difference" };

const story = casesOf("minkowski", lesson);

export const Flat: LessonStory = story("flat");
export const Overlapping: LessonStory = story("overlapping");
export const Solid: LessonStory = story("solid");
export const Challenge: LessonStory = story("challenge");
