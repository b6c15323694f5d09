import { useEffect, useState } from "react";
import { prefersReducedMotion } from "../../../drawing/scheme.ts";
import { useFigure } from "../../../figure/figureState.ts";
import { along, distance, sub, type Vec3 } from "../../../geometry/vector.ts";
import type { LessonStateProps } from "../../types.ts";
import { flat } from "./locate.ts";

const UNITS_PER_SECOND = 5;

export interface Stroll {
  readonly start: Vec3;
  readonly goal: Vec3;
  /** The goal, or the place short of it where the agent will be stopped. */
  readonly end: Vec3;
}

/** Plays a walk out by moving the scene's goal along it, so that every number follows the agent. */
export function useStroll(set: LessonStateProps["set"]): [Stroll | null, (stroll: Stroll) => void] {
  const [stroll, setStroll] = useState<Stroll | null>(null);
  const { resets } = useFigure("Lesson");

  useEffect(() => {
    if (!stroll) return undefined;
    const { start, goal, end } = stroll;
    const way = sub(flat(end), start);
    const duration = prefersReducedMotion() ? 0 : (1000 * distance(start, flat(end))) / UNITS_PER_SECOND;
    const began = performance.now();
    const walkTo = ([goalX, , goalZ]: Vec3, ongoing: boolean): void =>
      set({ startX: start[0], startZ: start[2], goalX, goalZ }, ongoing);

    let frame = requestAnimationFrame(function step() {
      const elapsed = performance.now() - began;
      if (elapsed >= duration) {
        walkTo(goal, false);
        return setStroll(null);
      }
      walkTo(along(start, way, elapsed / duration), true);
      frame = requestAnimationFrame(step);
    });
    const unsubscribe = resets.subscribe(() => {
      cancelAnimationFrame(frame);
      setStroll(null);
    });
    return () => {
      cancelAnimationFrame(frame);
      unsubscribe();
    };
  }, [stroll, set, resets]);

  return [stroll, setStroll];
}
