import { lesson } from "../../src/lessons/in-a-game/broad-phase/broadPhase.ts";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "broad-phase", title: "In a game/Broad phase" };

const story = casesOf("broad-phase", lesson);

export const Crowd: LessonStory = story("crowd");
export const EveryPair: LessonStory = { ...story("every-pair"), name: "Every pair" };
export const BoundingBoxes: LessonStory = { ...story("bounding-boxes"), name: "Bounding boxes" };
export const Rods: LessonStory = story("rods");
export const Challenge: LessonStory = story("challenge");
