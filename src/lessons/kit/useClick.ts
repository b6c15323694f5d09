import { useThree } from "@react-three/fiber";
import { useEffect, useLayoutEffect, useRef } from "react";
import { Raycaster, Vector2, type Camera } from "three";
import { ray, type Ray } from "../../geometry/index.ts";

// A press that strays farther than this was meant to turn the camera.
const STRAY_PIXELS = 5;

function sightOf({ clientX, clientY }: PointerEvent, canvas: Element, camera: Camera): Ray {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  const caster = new Raycaster();
  caster.setFromCamera(
    new Vector2((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height),
    camera,
  );
  return ray(caster.ray);
}

/** Calls back with the reader's line of sight when the canvas is clicked or tapped. */
export function useClick(onClick: (sight: Ray) => void): void {
  const get = useThree((state) => state.get);
  const latest = useRef(onClick);
  useLayoutEffect(() => void (latest.current = onClick));

  useEffect(() => {
    const canvas = get().gl.domElement;
    const stop = new AbortController();
    let press: PointerEvent | null = null;
    const listen = (type: `pointer${"down" | "move" | "up"}`, run: (event: PointerEvent) => void): void =>
      canvas.addEventListener(type, run, { signal: stop.signal });
    listen("pointerdown", (event) => (press = event.isPrimary && event.button === 0 ? event : null));
    listen("pointermove", ({ clientX, clientY }) => {
      if (press && Math.hypot(clientX - press.clientX, clientY - press.clientY) > STRAY_PIXELS) press = null;
    });
    listen("pointerup", (event) => {
      if (press) latest.current(sightOf(event, canvas, get().camera));
      press = null;
    });
    return () => stop.abort();
  }, [get]);
}
