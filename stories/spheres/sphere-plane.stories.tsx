import { lesson } from "../../src/lessons/spheres/spherePlane.ts";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "sphere-plane", title: "Spheres/Sphere and plane" };

const story = casesOf("sphere-plane", lesson);

export const InFront: LessonStory = { ...story("in-front"), name: "In front" };
export const Behind: LessonStory = story("behind");
export const Tangent: LessonStory = story("tangent");
export const Circle: LessonStory = { ...story("circle"), name: "The circle that is cut" };
export const Challenge: LessonStory = story("challenge");
