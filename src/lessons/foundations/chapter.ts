import type { Chapter } from "../types.ts";

export const foundations = {} satisfies Chapter;
