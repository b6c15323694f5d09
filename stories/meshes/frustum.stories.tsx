import { lesson } from "../../src/lessons/meshes/frustum/frustum.ts";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "frustum", title: "Meshes/The frustum" };

const story = casesOf("frustum", lesson);

export const InView: LessonStory = { ...story("in-view"), name: "In view" };
export const Culled: LessonStory = story("culled");
export const PartlyInView: LessonStory = { ...story("partly-in-view"), name: "Partly in view" };
export const TooFar: LessonStory = { ...story("too-far"), name: "Too far" };
export const LargeBox: LessonStory = { ...story("large-box"), name: "Passes, yet outside" };
export const Challenge: LessonStory = story("challenge");
