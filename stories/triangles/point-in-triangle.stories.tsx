import { lesson } from "../../src/lessons/triangles/pointInTriangle.ts";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "point-in-triangle", title: "Triangles/Point in triangle" };

const story = casesOf("point-in-triangle", lesson);

export const Inside: LessonStory = story("inside");
export const Outside: LessonStory = story("outside");
export const OnEdge: LessonStory = { ...story("on-edge"), name: "On an edge" };
export const EdgeExtension: LessonStory = { ...story("edge-extension"), name: "On an edge’s extension" };
export const OffPlane: LessonStory = { ...story("off-plane"), name: "Off the plane" };
export const Challenge: LessonStory = story("challenge");
