import { lesson } from "../../src/lessons/moving-shapes/swept-aabb/sweptAABB.ts";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "swept-aabb", title: "Moving shapes/A swept AABB" };

const story = casesOf("swept-aabb", lesson);

export const Grow: LessonStory = story("grow");
export const Miss: LessonStory = story("miss");
export const Slide: LessonStory = story("slide");
export const Seam: LessonStory = story("seam");
export const Skin: LessonStory = story("skin");
export const Challenge: LessonStory = story("challenge");
