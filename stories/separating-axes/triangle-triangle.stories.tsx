import { lesson } from "../../src/lessons/separating-axes/triangleTriangle.ts";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "triangle-triangle", title: "Separating axes/Triangle and triangle" };

const story = casesOf("triangle-triangle", lesson);

export const Piercing: LessonStory = story("piercing");
export const Apart: LessonStory = story("apart");
export const Coplanar: LessonStory = { ...story("coplanar"), name: "Coplanar and apart" };
export const CoplanarStar: LessonStory = { ...story("coplanar-star"), name: "Coplanar and overlapping" };
export const Challenge: LessonStory = story("challenge");
