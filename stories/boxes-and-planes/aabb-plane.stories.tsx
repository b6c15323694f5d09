import { lesson } from "../../src/lessons/boxes-and-planes/aabbPlane.ts";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "aabb-plane", title: "Boxes and planes/AABB and plane" };

const story = casesOf("aabb-plane", lesson);

export const Apart: LessonStory = story("apart");
export const ProjectedRadius: LessonStory = { ...story("projected-radius"), name: "Projected radius" };
export const Crossing: LessonStory = story("crossing");
export const TouchingCorner: LessonStory = { ...story("touching-corner"), name: "Touching at a corner" };
export const Level: LessonStory = { ...story("level"), name: "A level plane" };
export const Challenge: LessonStory = story("challenge");
