import { lesson } from "../../src/lessons/triangles/trianglePlane.ts";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "triangle-plane", title: "Triangles/The plane of a triangle" };

const story = casesOf("triangle-plane", lesson);

export const Anticlockwise: LessonStory = story("anticlockwise");
export const Clockwise: LessonStory = story("clockwise");
export const Collinear: LessonStory = story("collinear");
export const Challenge: LessonStory = story("challenge");
