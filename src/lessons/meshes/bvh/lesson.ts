import type { LessonDefinition } from "../../frame/index.ts";
import { PRESETS } from "./cases.ts";
import { descend } from "./descend.ts";
import { Drawing } from "./Drawing.tsx";
import { KNOT } from "./knot.ts";
import { Notes, Readout } from "./Notes.tsx";
import { Provider } from "./Provider.tsx";
import { ko } from "./ko.ts";

const COSTLY = 30;

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: PRESETS,
  Provider,
  Drawing,
  Notes,
  Readout,
  marks: false,
  grid: false,
  challenge: {
    task: `Find a costly miss: aim the ray so that it hits nothing, yet at least ${COSTLY} triangles are tested.`,
    check(scene) {
      const { nearest, tested } = descend(scene.shape("ray", "ray"), KNOT);
      if (nearest) return "The ray hits the knot.";
      return tested.length >= COSTLY
        ? null
        : scene.say`It misses, with ${tested.length} tested. Which rays enter many leaves?`;
    },
    moral: "A ray that grazes the surface opens leaf after leaf, and finds no hit to cut the search short.",
  },
};
