import { lesson } from "../../src/lessons/spheres/sphereOBB.ts";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "sphere-obb", title: "Spheres/Sphere and OBB" };

const story = casesOf("sphere-obb", lesson);

export const Face: LessonStory = story("face");
export const OwnFrame: LessonStory = { ...story("own-frame"), name: "The box's own frame" };
export const Edge: LessonStory = story("edge");
export const Corner: LessonStory = story("corner");
export const Inside: LessonStory = { ...story("inside"), name: "The centre inside" };
export const Challenge: LessonStory = story("challenge");
