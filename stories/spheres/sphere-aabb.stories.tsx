import { lesson } from "../../src/lessons/spheres/sphereAABB.ts";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "sphere-aabb", title: "Spheres/Sphere and AABB" };

const story = casesOf("sphere-aabb", lesson);

export const Face: LessonStory = story("face");
export const Edge: LessonStory = story("edge");
export const CornerNearMiss: LessonStory = { ...story("corner-near-miss"), name: "Corner near miss" };
export const CentreInside: LessonStory = { ...story("centre-inside"), name: "Centre inside" };
export const Challenge: LessonStory = story("challenge");
