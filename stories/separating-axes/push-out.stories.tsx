import { lesson } from "../../src/lessons/separating-axes/pushOut.ts";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "push-out", title: "Separating axes/Pushing out" };

const story = casesOf("push-out", lesson);

export const LeastOverlap: LessonStory = { ...story("least-overlap"), name: "Least overlap" };
export const OtherSide: LessonStory = { ...story("other-side"), name: "Other side" };
export const RightThrough: LessonStory = { ...story("right-through"), name: "Right through" };
export const Turned: LessonStory = story("turned");
export const Challenge: LessonStory = story("challenge");
