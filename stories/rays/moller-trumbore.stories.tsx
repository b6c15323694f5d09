import { lesson } from "../../src/lessons/rays/moller-trumbore/mollerTrumbore.ts";
import { casesOf, type LessonStory } from "../support/lessonStory.tsx";

export default { id: "moller-trumbore", title: "Rays/Möller–Trumbore" };

const story = casesOf("moller-trumbore", lesson);

export const OwnCoordinates: LessonStory = { ...story("own-coordinates"), name: "Own coordinates" };
export const BetaOut: LessonStory = { ...story("beta-out"), name: "Rejected by β" };
export const GammaOut: LessonStory = { ...story("gamma-out"), name: "Rejected by γ" };
export const Behind: LessonStory = { ...story("behind"), name: "Rejected by t" };
export const Grazing: LessonStory = { ...story("grazing"), name: "Determinant near 0" };
export const Parallel: LessonStory = story("parallel");
export const Challenge: LessonStory = story("challenge");
