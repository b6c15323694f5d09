import { lesson } from "../../src/lessons/in-a-game/rounding/rounding.ts";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "rounding", title: "In a game/Rounding" };

const story = casesOf("rounding", lesson);

export const ExactlyZero: LessonStory = { ...story("exactly-zero"), name: "Exactly zero" };
export const Tiny: LessonStory = story("tiny");
export const Huge: LessonStory = story("huge");
export const FarFromOrigin: LessonStory = { ...story("far-from-origin"), name: "Far from origin" };
export const Challenge: LessonStory = story("challenge");
