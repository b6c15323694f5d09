import type { ReactNode } from "react";
import type { Triangle } from "../../geometry/index.ts";
import { TriangleMesh } from "../../index.ts";

interface FacetsProps {
  triangles: readonly Triangle[];
  color: string;
}

/** A mesh as scenery. */
export const Facets = ({ triangles, color }: FacetsProps): ReactNode =>
  triangles.length > 0 && (
    <TriangleMesh vertices={triangles.flatMap(({ a, b, c }) => [a, b, c])} color={color} passive />
  );
