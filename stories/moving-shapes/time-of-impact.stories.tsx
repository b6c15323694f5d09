import { lesson } from "../../src/lessons/moving-shapes/timeOfImpact.tsx";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "time-of-impact", title: "Moving shapes/Time of impact" };

const story = casesOf("time-of-impact", lesson);

export const Advance: LessonStory = story("advance");
export const Solid: LessonStory = story("solid");
export const Miss: LessonStory = story("miss");
export const Graze: LessonStory = story("graze");
export const Start: LessonStory = story("start");
export const Challenge: LessonStory = story("challenge");
