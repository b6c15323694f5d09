import { bySupport, meetBySupport } from "../contact/bySupport.ts";
import { HullCore } from "../core/HullCore.ts";
import { treeOf } from "../mesh/MeshTree.ts";
import { PlacedMesh } from "../mesh/PlacedMesh.ts";
import { closestOnMesh, meshContact, meshIntersects } from "../mesh/queries.ts";

/** What any query on a hull or a mesh may need. */
export const queries = {
  HullCore,
  bySupport,
  meetBySupport,
  PlacedMesh,
  treeOf,
  closestOnMesh,
  meshContact,
  meshIntersects,
};
