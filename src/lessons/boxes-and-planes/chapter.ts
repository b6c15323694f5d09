import type { Chapter } from "../types.ts";

export const boxesAndPlanes = {} satisfies Chapter;
