"use client";
import type { ReactNode } from "react";
import { between } from "../../drawing/placements.ts";
import type { Sketch } from "../../drawing/Sketch.ts";
import { usePainting } from "../../drawing/useSketch.ts";

const REACH = 12;
const RULE = { color: "var(--tg-border)", layer: "ground", width: 1 } as const;

function paint(sketch: Sketch): void {
  for (let i = -REACH; i <= REACH; i++) {
    sketch.stroke("segment", between([i, -REACH, 0], [i, REACH, 0]), RULE);
    sketch.stroke("segment", between([-REACH, i, 0], [REACH, i, 0]), RULE);
  }
}

/** Unit squares in the plane z = 0, for reading coordinates by eye. */
export const GraphPaper = (): ReactNode => <primitive object={usePainting(paint)} />;
