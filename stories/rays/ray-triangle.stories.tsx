import { lesson } from "../../src/lessons/rays/rayTriangle.ts";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "ray-triangle", title: "Rays/Ray and triangle" };

const story = casesOf("ray-triangle", lesson);

export const BarycentricHit: LessonStory = { ...story("barycentric-hit"), name: "Barycentric hit" };
export const PlaneOnly: LessonStory = { ...story("plane-only"), name: "Hits only the plane" };
export const ThroughEdge: LessonStory = { ...story("through-edge"), name: "Through an edge" };
export const FromBehind: LessonStory = { ...story("from-behind"), name: "From behind" };
export const PointingAway: LessonStory = { ...story("pointing-away"), name: "Pointing away" };
export const Challenge: LessonStory = story("challenge");
