import { sceneOf } from "../../src/lessons/frame/values.ts";

const modules = import.meta.glob("../../stories/mistakes/exhibits/*.ts", { eager: true });

export const EXHIBITS = Object.fromEntries(
  Object.values(modules)
    .flatMap(Object.entries)
    .filter(([, value]) => value.preset),
);

/** The two shapes that an exhibit opens with. */
export const pairOf = ({ preset }) => Object.keys(preset.shapes).map((id) => sceneOf(preset).shape(id));
