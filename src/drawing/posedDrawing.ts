import type { drawSkin } from "./drawSkin.ts";

/** Filled in by the components of hulls and meshes, as geometry's `posed` is. */
export const posedDrawing = {} as { drawSkin: typeof drawSkin };
