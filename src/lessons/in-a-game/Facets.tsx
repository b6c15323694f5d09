"use client";
import type { ReactNode } from "react";
import { between, onCorners } from "../../drawing/placements.ts";
import { SEGMENT, TRIANGLE } from "../../drawing/forms.ts";
import type { Painter } from "../../drawing/painter.ts";
import { Painting } from "../../drawing/Painting.tsx";
import type { Triangle } from "../../geometry/index.ts";
import { edgesOf } from "../../geometry/triangle.ts";

interface FacetsProps {
  triangles: readonly Triangle[];
  color: string;
  opacity: number;
  /** Leaves the edges out. */
  bare?: boolean;
}

function paint(painter: Painter, { triangles, color, opacity, bare }: FacetsProps): void {
  for (const { a, b, c } of triangles) {
    painter.face(TRIANGLE, onCorners(a, b, c), { color, opacity, layer: "body", shaded: true });
    for (const corner of [a, b, c]) painter.landmark(corner);
  }
  if (bare) return;
  const edges = new Map(triangles.flatMap(edgesOf).map((edge) => [edge.map(String).sort().join(), edge]));
  for (const edge of edges.values()) {
    painter.stroke(SEGMENT, between(...edge), { color, layer: "edge", width: 1.3, behind: 0.22 });
  }
}

/** A mesh as scenery. Each edge is drawn once, however many triangles share it. */
export const Facets = (props: FacetsProps): ReactNode => <Painting of={props} paint={paint} />;
