import { lesson } from "../../src/lessons/rays/rayPlane.ts";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "ray-plane", title: "Rays/Ray and plane" };

const story = casesOf("ray-plane", lesson);

export const Hit: LessonStory = story("hit");
export const Behind: LessonStory = { ...story("behind"), name: "Behind the start" };
export const Parallel: LessonStory = story("parallel");
export const InPlane: LessonStory = { ...story("in-plane"), name: "Lying in the plane" };
export const Challenge: LessonStory = story("challenge");
