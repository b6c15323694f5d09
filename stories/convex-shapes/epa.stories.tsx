import { lesson } from "../../src/lessons/convex-shapes/gjk/epa.ts";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "epa", title: "Convex shapes/EPA" };

const story = casesOf("epa", lesson);

export const Flat: LessonStory = story("flat");
export const WayOut: LessonStory = { ...story("way-out"), name: "Way out" };
export const Solid: LessonStory = story("solid");
export const Challenge: LessonStory = story("challenge");
