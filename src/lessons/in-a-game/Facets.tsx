"use client";
import { useCallback, type ReactNode } from "react";
import { between, onCorners } from "../../drawing/placements.ts";
import type { Sketch } from "../../drawing/Sketch.ts";
import { usePainting } from "../../drawing/useSketch.ts";
import type { Triangle } from "../../geometry/index.ts";
import { edgesOf } from "../../geometry/triangle.ts";
import { useStable } from "../../scene/sameData.ts";

interface FacetsProps {
  triangles: readonly Triangle[];
  color: string;
  opacity: number;
  /** Leaves the edges out. */
  bare?: boolean;
}

/** A mesh as scenery. Each edge is drawn once, however many triangles share it. */
export function Facets(props: FacetsProps): ReactNode {
  const stable = useStable(props);
  const paint = useCallback(
    (sketch: Sketch) => {
      const { triangles, color, opacity, bare } = stable;
      for (const { a, b, c } of triangles) {
        sketch.face("triangle", onCorners(a, b, c), { color, opacity, layer: "face", shaded: true });
        sketch.face("triangle", onCorners(a, b, c), { color, layer: "depth" });
        sketch.landmarks.push(...[a, b, c].map((center) => ({ center, radius: 0 })));
      }
      if (bare) return;
      const edges = new Map(triangles.flatMap(edgesOf).map((edge) => [edge.map(String).sort().join(), edge]));
      for (const edge of edges.values()) {
        const style = { color, layer: "edge", width: 1.3 } as const;
        sketch.stroke("segment", between(...edge), style);
        sketch.stroke("segment", between(...edge), { ...style, hidden: true, opacity: 0.22 });
      }
    },
    [stable],
  );
  return <primitive object={usePainting(paint)} />;
}
