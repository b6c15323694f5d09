import { lesson } from "../../src/lessons/in-a-game/navigation-mesh/navigationMesh.ts";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "navigation-mesh", title: "In a game/Navigation mesh" };

const story = casesOf("navigation-mesh", lesson);

export const UpTheRamp: LessonStory = { ...story("up-the-ramp"), name: "Up the ramp" };
export const OnASeam: LessonStory = story("on-a-seam");
export const OffTheEdge: LessonStory = { ...story("off-the-edge"), name: "Off the edge" };
export const TooSteep: LessonStory = { ...story("too-steep"), name: "Too steep" };
export const Challenge: LessonStory = story("challenge");
