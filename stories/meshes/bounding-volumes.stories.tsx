import { lesson } from "../../src/lessons/meshes/bounding-volumes/boundingVolumes.ts";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "bounding-volumes", title: "Meshes/Bounding volumes" };

const story = casesOf("bounding-volumes", lesson);

export const Sphere: LessonStory = story("sphere");
export const Aabb: LessonStory = { ...story("aabb"), name: "AABB" };
export const AabbTurned: LessonStory = { ...story("aabb-turned"), name: "AABB, turned" };
export const Obb: LessonStory = { ...story("obb"), name: "OBB" };
export const Hull: LessonStory = story("hull");
export const Challenge: LessonStory = story("challenge");
