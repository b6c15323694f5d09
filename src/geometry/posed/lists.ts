import { surfaceOf } from "../hull/surface.ts";
import { readIndices, readPoints, readVertices } from "../lists.ts";
import { flattenPosed } from "./flattenPosed.ts";

/** What making a hull or a mesh needs. */
export const lists = { readPoints, readVertices, readIndices, surfaceOf, flattenPosed };
