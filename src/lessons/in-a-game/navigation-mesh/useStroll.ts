import { useLayoutEffect, useState } from "react";
import { along, distance, sub, type Vec3 } from "../../../vector.ts";
import type { LessonStateProps } from "../../frame/index.ts";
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

  useLayoutEffect(() => {
    if (!stroll) return undefined;
    const { start, goal, end } = stroll;
    const way = sub(flat(end), start);
    const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const duration = calm ? 0 : (1000 * distance(start, flat(end))) / UNITS_PER_SECOND;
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
    return () => cancelAnimationFrame(frame);
  }, [stroll, set]);

  return [stroll, setStroll];
}
