import { lesson } from "../../src/lessons/triangles/barycentric.ts";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "barycentric", title: "Triangles/Barycentric weights" };

const story = casesOf("barycentric", lesson);

export const Areas: LessonStory = { ...story("areas"), name: "Weights as areas" };
export const Colour: LessonStory = { ...story("colour"), name: "Blended colour" };
export const Negative: LessonStory = { ...story("negative"), name: "Negative outside" };
export const Challenge: LessonStory = story("challenge");
