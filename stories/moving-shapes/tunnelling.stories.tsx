import { lesson } from "../../src/lessons/moving-shapes/tunnelling/tunnelling.tsx";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "tunnelling", title: "Moving shapes/Tunnelling" };

const story = casesOf("tunnelling", lesson);

export const Through: LessonStory = story("through");
export const Slow: LessonStory = story("slow");
export const Lucky: LessonStory = story("lucky");
export const SmallerSteps: LessonStory = { ...story("smaller-steps"), name: "Smaller steps" };
export const Swept: LessonStory = story("swept");
export const Challenge: LessonStory = story("challenge");
