import { lesson } from "../../src/lessons/foundations/closestPoint.tsx";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "closest-point", title: "Foundations/Closest point" };

const story = casesOf("closest-point", lesson);

export const AabbFace: LessonStory = { ...story("aabb-face"), name: "AABB: face" };
export const AabbEdge: LessonStory = { ...story("aabb-edge"), name: "AABB: edge" };
export const AabbCorner: LessonStory = { ...story("aabb-corner"), name: "AABB: corner" };
export const Inside: LessonStory = { ...story("inside"), name: "AABB: inside" };
export const Obb: LessonStory = { ...story("obb"), name: "OBB" };
export const Plane: LessonStory = story("plane");
export const Segment: LessonStory = story("segment");
export const SegmentEnd: LessonStory = { ...story("segment-end"), name: "Segment: past the end" };
export const TriangleFace: LessonStory = { ...story("triangle-face"), name: "Triangle: face" };
export const TriangleEdge: LessonStory = { ...story("triangle-edge"), name: "Triangle: edge" };
export const TriangleCorner: LessonStory = { ...story("triangle-corner"), name: "Triangle: corner" };
export const Challenge: LessonStory = story("challenge");
