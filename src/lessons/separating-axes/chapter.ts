import type { Chapter } from "../types.ts";

export const separatingAxes = {} satisfies Chapter;
