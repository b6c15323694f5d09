import { lesson } from "../../src/lessons/convex-shapes/convex-hull/convexHull.tsx";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "convex-hull", title: "Convex shapes/The convex hull" };

const story = casesOf("convex-hull", lesson);

export const FurthestPoint: LessonStory = { ...story("furthest-point"), name: "Furthest point" };
export const Horizon: LessonStory = story("horizon");
export const NewFaces: LessonStory = { ...story("new-faces"), name: "New faces" };
export const Finished: LessonStory = story("finished");
export const Coplanar: LessonStory = story("coplanar");
export const Challenge: LessonStory = story("challenge");
