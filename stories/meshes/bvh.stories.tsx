import { lesson } from "../../src/lessons/meshes/bvh/bvh.ts";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "bvh", title: "Meshes/A tree of boxes" };

const story = casesOf("bvh", lesson);

export const FirstSplit: LessonStory = { ...story("first-split"), name: "First split" };
export const LevelThree: LessonStory = { ...story("level-three"), name: "Level 3" };
export const Leaves: LessonStory = story("leaves");
export const Descent: LessonStory = { ...story("descent"), name: "A ray’s descent" };
export const ToTheLeaves: LessonStory = { ...story("to-the-leaves"), name: "Down to the leaves" };
export const Miss: LessonStory = story("miss");
export const Challenge: LessonStory = story("challenge");
