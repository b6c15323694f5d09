import { lesson } from "../../src/lessons/foundations/signedDistance.tsx";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "signed-distance", title: "Foundations/Signed distance" };

const story = casesOf("signed-distance", lesson);

export const InFront: LessonStory = { ...story("in-front"), name: "In front" };
export const Behind: LessonStory = story("behind");
export const OnThePlane: LessonStory = { ...story("on-the-plane"), name: "On the plane" };
export const FlippedNormal: LessonStory = { ...story("flipped-normal"), name: "Flipped normal" };
export const TwoConventions: LessonStory = { ...story("two-conventions"), name: "Two conventions" };
export const Challenge: LessonStory = story("challenge");
