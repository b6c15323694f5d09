import { lesson } from "../../src/lessons/moving-shapes/swept-sphere/sweptSphere.ts";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "swept-sphere", title: "Moving shapes/A swept sphere" };

const story = casesOf("swept-sphere", lesson);

export const Plane: LessonStory = story("plane");
export const Sphere: LessonStory = story("sphere");
export const Face: LessonStory = story("face");
export const Edge: LessonStory = story("edge");
export const Corner: LessonStory = story("corner");
export const TooShort: LessonStory = { ...story("too-short"), name: "Too short" };
export const Challenge: LessonStory = story("challenge");
