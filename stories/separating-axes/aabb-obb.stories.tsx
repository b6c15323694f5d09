import { lesson } from "../../src/lessons/separating-axes/aabbObb.ts";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "aabb-obb", title: "Separating axes/AABB and OBB" };

const story = casesOf("aabb-obb", lesson);

export const AabbFace: LessonStory = { ...story("aabb-face"), name: "A face of the AABB" };
export const ObbFace: LessonStory = { ...story("obb-face"), name: "A face of the OBB" };
export const EdgeAxis: LessonStory = { ...story("edge-axis"), name: "An edge of each" };
export const NoAxis: LessonStory = { ...story("no-axis"), name: "No axis" };
export const Challenge: LessonStory = story("challenge");
