import { lesson } from "../../src/lessons/separating-axes/triangleBox.ts";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "triangle-box", title: "Separating axes/Triangle and box" };

const story = casesOf("triangle-box", lesson);

export const EdgeAxis: LessonStory = { ...story("edge-axis"), name: "An edge of each" };
export const BoxFace: LessonStory = { ...story("box-face"), name: "A face of the box" };
export const TriangleNormal: LessonStory = { ...story("triangle-normal"), name: "The triangle’s normal" };
export const Overlapping: LessonStory = story("overlapping");
export const Challenge: LessonStory = story("challenge");
