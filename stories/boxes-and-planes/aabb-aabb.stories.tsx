import { lesson } from "../../src/lessons/boxes-and-planes/aabbAABB.ts";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "aabb-aabb", title: "Boxes and planes/AABB and AABB" };

const story = casesOf("aabb-aabb", lesson);

export const ThreeIntervals: LessonStory = { ...story("three-intervals"), name: "Three intervals" };
export const ApartOnOneAxis: LessonStory = { ...story("apart-on-one-axis"), name: "Apart on one axis" };
export const Touching: LessonStory = story("touching");
export const Contained: LessonStory = { ...story("contained"), name: "One inside the other" };
export const Challenge: LessonStory = story("challenge");
