"use client";
import type { ReactNode } from "react";
import type { Mark } from "../explain/marks.ts";
import { drawMark } from "./drawMark.ts";
import type { Painter } from "./painter.ts";
import { Painting } from "./Painting.tsx";
import type { ToneColors } from "./tones.ts";

interface MarksProps {
  /** In world space. */
  marks: readonly Mark[];
  tones?: ToneColors;
}

function paint(painter: Painter, { marks, tones }: MarksProps): void {
  for (const mark of marks) drawMark(painter, mark, tones);
}

export const Marks = (props: MarksProps): ReactNode => <Painting of={props} paint={paint} />;
