import { lesson } from "../../src/lessons/in-a-game/capsules/capsules.ts";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "capsules", title: "In a game/Capsules" };

const story = casesOf("capsules", lesson);

export const Slide: LessonStory = story("slide");
export const HeadOn: LessonStory = { ...story("head-on"), name: "Head on" };
export const Corner: LessonStory = story("corner");
export const Kerb: LessonStory = story("kerb");
export const Tunnelling: LessonStory = story("tunnelling");
export const Swept: LessonStory = story("swept");
export const Challenge: LessonStory = story("challenge");
