import type { Chapter } from "../types.ts";

export const inAGame = {} satisfies Chapter;
