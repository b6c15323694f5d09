"use client";
import type { ReactNode } from "react";
import { between } from "../../drawing/placements.ts";
import { SEGMENT } from "../../drawing/forms.ts";
import type { Painter } from "../../drawing/painter.ts";
import { Painting } from "../../drawing/Painting.tsx";

const REACH = 12;
const RULE = { color: "var(--tg-border)", layer: "ground", width: 1 } as const;

function paint(painter: Painter): void {
  for (let i = -REACH; i <= REACH; i++) {
    painter.stroke(SEGMENT, between([i, -REACH, 0], [i, REACH, 0]), RULE);
    painter.stroke(SEGMENT, between([-REACH, i, 0], [REACH, i, 0]), RULE);
  }
}

/** Unit squares in the plane z = 0, for reading coordinates by eye. */
export const GraphPaper = (): ReactNode => <Painting of={null} paint={paint} />;
