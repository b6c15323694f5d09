import { lesson } from "../../src/lessons/foundations/intervals.tsx";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "intervals", title: "Foundations/Intervals" };

const story = casesOf("intervals", lesson);

export const Aabb: LessonStory = { ...story("aabb"), name: "An AABB" };
export const Obb: LessonStory = { ...story("obb"), name: "An OBB" };
export const EightCorners: LessonStory = { ...story("eight-corners"), name: "Eight corners" };
export const CentreAndRadius: LessonStory = { ...story("centre-and-radius"), name: "Centre ± radius" };
export const Challenge: LessonStory = story("challenge");
