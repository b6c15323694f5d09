import { lesson } from "../../src/lessons/convex-shapes/polygons/polygons.tsx";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "polygons", title: "Convex shapes/Polygons" };

const story = casesOf("polygons", lesson);

export const Apart: LessonStory = story("apart");
export const Overlapping: LessonStory = story("overlapping");
export const OtherEdges: LessonStory = { ...story("other-edges"), name: "Other edges" };
export const Concave: LessonStory = story("concave");
export const Challenge: LessonStory = story("challenge");
