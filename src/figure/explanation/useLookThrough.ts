import { useEffect, useRef, useState } from "react";
import type { WorkedStep } from "../../explain/types.ts";
import { sameData } from "../../state/sameData.ts";
import { useFigure } from "../figureState.ts";

export interface LookThrough {
  readonly on: boolean;
  /** What there is to look along in this step, if anything. */
  readonly view: WorkedStep["view"];
  readonly toggle: () => void;
}

/** While on, keeps the figure's camera at right angles to the current step's axis. */
export function useLookThrough({ view }: WorkedStep): LookThrough {
  const { sightline, resets } = useFigure("Explanation");
  const [on, setOn] = useState(false);
  const pressed = usePointerHeld(on);
  const aimed = useRef<unknown>(null);

  useEffect(() => {
    // A camera that turned under a drag would turn the drag with it, so it waits for the release.
    if (!on || !view || pressed || sameData(aimed.current, view.direction)) return;
    aimed.current = view.direction;
    sightline.set({ direction: view.direction, target: view.target });
  }, [on, view, pressed, sightline]);

  useEffect(() => {
    if (!on) return undefined;
    return () => {
      aimed.current = null;
      sightline.set(null);
    };
  }, [on, sightline]);

  useEffect(() => resets.subscribe(() => setOn(false)), [resets]);

  return { on, view, toggle: () => setOn(!on) };
}

function usePointerHeld(watch: boolean): boolean {
  const [held, setHeld] = useState(false);
  useEffect(() => {
    if (!watch) return undefined;
    const stop = new AbortController();
    for (const type of ["pointerdown", "pointerup", "pointercancel"])
      addEventListener(type, () => setHeld(type === "pointerdown"), { capture: true, signal: stop.signal });
    return () => {
      stop.abort();
      setHeld(false);
    };
  }, [watch]);
  return held;
}
