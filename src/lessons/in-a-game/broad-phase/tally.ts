import { TONES } from "../../../drawing/tones.ts";
import { useFigure, type FigureState } from "../../../figure/figureState.ts";
import { Cell } from "../../../scene/cell.ts";
import type { Fate, Tally } from "./survey.ts";

export const FATE_COLORS: Record<Fate, string> = { skipped: TONES.muted, tested: TONES.a, hit: TONES.hit };

export const formatCount = (count: number): string => count.toLocaleString("en");

const tallies = new WeakMap<FigureState, Cell<Tally | null>>();

/** Carries the latest counts from this figure's canvas to its notes. */
export function useTally(): Cell<Tally | null> {
  const figure = useFigure("Lesson");
  const tally = tallies.get(figure) ?? new Cell<Tally | null>(null);
  tallies.set(figure, tally);
  return tally;
}
