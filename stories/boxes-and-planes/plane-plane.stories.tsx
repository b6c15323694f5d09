import { lesson } from "../../src/lessons/boxes-and-planes/planePlane.ts";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "plane-plane", title: "Boxes and planes/Plane and plane" };

const story = casesOf("plane-plane", lesson);

export const Crossing: LessonStory = story("crossing");
export const Parallel: LessonStory = story("parallel");
export const Coincident: LessonStory = story("coincident");
export const OppositeNormals: LessonStory = { ...story("opposite-normals"), name: "Opposite normals" };
export const Challenge: LessonStory = story("challenge");
