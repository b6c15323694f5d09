import { triangle, type Triangle, type Vec3 } from "../../geometry/index.ts";

/** An indexed mesh's triangles. Neighbours share the very same corners, so there are no cracks. */
export const meshOf = (corners: readonly Vec3[], faces: readonly Vec3[]): Triangle[] =>
  faces.map(([a, b, c]) => triangle({ a: corners[a]!, b: corners[b]!, c: corners[c]! }));
