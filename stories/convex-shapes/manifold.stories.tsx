import { lesson } from "../../src/lessons/convex-shapes/manifold/manifold.ts";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "manifold", title: "Convex shapes/The contact manifold" };

const story = casesOf("manifold", lesson);

export const OnePoint: LessonStory = { ...story("one-point"), name: "One point" };
export const FourPoints: LessonStory = { ...story("four-points"), name: "Four points" };
export const Clipping: LessonStory = story("clipping");
export const Clipped: LessonStory = story("clipped");
export const EdgeOnEdge: LessonStory = { ...story("edge-on-edge"), name: "Edge on edge" };
export const Challenge: LessonStory = story("challenge");
