import { lesson } from "../../src/lessons/in-a-game/picking/picking.ts";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "picking", title: "In a game/Picking" };

const story = casesOf("picking", lesson);

export const NearestTriangle: LessonStory = { ...story("nearest-triangle"), name: "Nearest triangle" };
export const SharedEdge: LessonStory = { ...story("shared-edge"), name: "Shared edge" };
export const Miss: LessonStory = story("miss");
export const WideAngle: LessonStory = { ...story("wide-angle"), name: "Wide angle" };
export const Challenge: LessonStory = story("challenge");
