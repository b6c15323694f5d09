import { lesson } from "../../src/lessons/boxes-and-planes/obbPlane.ts";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "obb-plane", title: "Boxes and planes/OBB and plane" };

const story = casesOf("obb-plane", lesson);

export const Apart: LessonStory = story("apart");
export const TurnedAxes: LessonStory = { ...story("turned-axes"), name: "Turned axes" };
export const Triangle: LessonStory = { ...story("triangle"), name: "Cutting a triangle" };
export const Quadrilateral: LessonStory = { ...story("quadrilateral"), name: "Cutting a quadrilateral" };
export const Pentagon: LessonStory = { ...story("pentagon"), name: "Cutting a pentagon" };
export const Challenge: LessonStory = story("challenge");
