import { lesson } from "../../src/lessons/separating-axes/separatingAxis.ts";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "separating-axis", title: "Separating axes/The separating axis" };

const story = casesOf("separating-axis", lesson);

export const Gap: LessonStory = story("gap");
export const WrongAxis: LessonStory = { ...story("wrong-axis"), name: "Wrong axis" };
export const Overlapping: LessonStory = story("overlapping");
export const Challenge: LessonStory = story("challenge");
