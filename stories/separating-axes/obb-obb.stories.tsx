import { lesson } from "../../src/lessons/separating-axes/obbObb.ts";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "obb-obb", title: "Separating axes/OBB and OBB" };

const story = casesOf("obb-obb", lesson);

export const EdgeEdge: LessonStory = { ...story("edge-edge"), name: "Edge across edge" };
export const FaceAxis: LessonStory = { ...story("face-axis"), name: "Face axis" };
export const ParallelEdges: LessonStory = { ...story("parallel-edges"), name: "Parallel edges" };
export const Overlapping: LessonStory = story("overlapping");
export const Challenge: LessonStory = story("challenge");
