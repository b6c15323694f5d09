import { useEffect, useLayoutEffect, useRef } from "react";
import { useStage } from "../../drawing/Stage.ts";
import { ray, type Ray } from "../../geometry/index.ts";
import { pixelOf } from "../../interaction/bodyPicking.ts";

// A press that strays farther than this was meant to turn the camera.
const STRAY_PIXELS = 5;

/** Calls back with the reader's line of sight when the canvas is clicked or tapped. */
export function useClick(onClick: (sight: Ray) => void): void {
  const stage = useStage();
  const latest = useRef(onClick);
  useLayoutEffect(() => void (latest.current = onClick));

  useEffect(() => {
    const stop = new AbortController();
    let press: PointerEvent | null = null;
    const listen = (type: `pointer${"down" | "move" | "up"}`, run: (event: PointerEvent) => void): void =>
      stage.canvas.addEventListener(type, run, { signal: stop.signal });
    listen("pointerdown", (event) => (press = event.isPrimary && event.button === 0 ? event : null));
    listen("pointermove", ({ clientX, clientY }) => {
      if (press && Math.hypot(clientX - press.clientX, clientY - press.clientY) > STRAY_PIXELS) press = null;
    });
    listen("pointerup", (event) => {
      if (press) latest.current(ray(stage.projection().rayThrough(pixelOf(event, stage))));
      press = null;
    });
    return () => stop.abort();
  }, [stage]);
}
