"use client";
import { useMemo } from "react";
import { useFigure } from "../../figure/figureState.ts";
import { useContribution } from "../../scene/cell.ts";
import type { Verdict } from "./types.ts";

export function VerdictLine({ outcome, word, detail }: Verdict): null {
  const verdict = useMemo(() => ({ outcome, word, detail: [detail] }), [outcome, word, detail]);
  useContribution(useFigure("Lesson").verdicts, verdict);
  return null;
}
