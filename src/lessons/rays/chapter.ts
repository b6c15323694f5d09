import type { Chapter } from "../types.ts";

export const rays = {} satisfies Chapter;
