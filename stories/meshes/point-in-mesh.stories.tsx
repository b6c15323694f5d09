import { lesson } from "../../src/lessons/meshes/point-in-mesh/pointInMesh.ts";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "point-in-mesh", title: "Meshes/Point in a mesh" };

const story = casesOf("point-in-mesh", lesson);

export const Inside: LessonStory = story("inside");
export const Outside: LessonStory = story("outside");
export const Edge: LessonStory = { ...story("edge"), name: "Through an edge" };
export const Corner: LessonStory = { ...story("corner"), name: "Through a corner" };
export const Graze: LessonStory = { ...story("graze"), name: "Grazing an edge" };
export const Hole: LessonStory = { ...story("hole"), name: "A hole" };
export const Challenge: LessonStory = story("challenge");
