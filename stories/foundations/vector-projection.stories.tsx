import { lesson } from "../../src/lessons/foundations/vectorProjection.tsx";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "vector-projection", title: "Foundations/Vector projection" };

const story = casesOf("vector-projection", lesson);

export const Along: LessonStory = story("along");
export const Against: LessonStory = story("against");
export const Perpendicular: LessonStory = story("perpendicular");
export const Challenge: LessonStory = story("challenge");
