import type { Chapter } from "../types.ts";

export const triangles = {} satisfies Chapter;
