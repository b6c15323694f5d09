"use client";
import { useCallback, type ReactNode } from "react";
import type { Mark } from "../explain/marks.ts";
import { useStable } from "../scene/sameData.ts";
import { drawMark } from "./drawMark.ts";
import type { Sketch } from "./Sketch.ts";
import { TONES, type ToneColors } from "./tones.ts";
import { usePainting } from "./useSketch.ts";

interface MarksProps {
  /** In world space. */
  marks: readonly Mark[];
  tones?: ToneColors;
}

export function Marks({ marks, tones = TONES }: MarksProps): ReactNode {
  const stable = useStable({ marks, tones });
  const paint = useCallback(
    (sketch: Sketch) => stable.marks.forEach((mark) => drawMark(sketch, mark, stable.tones)),
    [stable],
  );
  return <primitive object={usePainting(paint)} />;
}
