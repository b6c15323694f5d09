import { useFrame, useStore } from "@react-three/fiber";
import { useEffect, useLayoutEffect } from "react";
import { stageOf } from "../../drawing/Stage.ts";
import { useCell } from "../../state/cell.ts";
import { useFigure } from "../figureState.ts";
import type { FigureRenderer } from "./FigureRenderer.ts";
import { recoveries } from "./sharedRenderer.ts";

interface PacerProps {
  renderer: FigureRenderer;
  /** Absent in a still figure. */
  motion?: "playing" | "paused";
}

/** Asks for a frame when one is due: on coming into view, after a lost context, and while animating. */
export function Pacer({ renderer, motion }: PacerProps): null {
  const store = useStore();
  const visible = useCell(renderer.visible);
  const moving = motion === "playing" && visible;

  const explained = useCell(useFigure("Figure").stepMarks).size > 0;
  useLayoutEffect(() => {
    if (explained) renderer.owePicture();
  }, [renderer, explained]);

  useLayoutEffect(() => void Object.assign(renderer, { ownDrawing: stageOf(store).root }), [renderer, store]);

  useFrame(({ invalidate }) => moving && invalidate());

  useEffect(() => {
    if (moving || (visible && renderer.stale)) store.getState().invalidate();
  }, [store, renderer, moving, visible]);

  // Time stands still for a paused or hidden animation, so that it does not leap when it goes on.
  useLayoutEffect(() => {
    const { clock } = store.getState();
    Object.assign(clock, { autoStart: false, running: !motion || moving, oldTime: performance.now() });
  }, [store, motion, moving]);

  useEffect(() => {
    const drawForPrint = (): void => renderer.draw(store.getState().scene, store.getState().camera);
    const unsubscribe = recoveries.subscribe(() => store.getState().invalidate());
    addEventListener("beforeprint", drawForPrint);
    return () => {
      unsubscribe();
      removeEventListener("beforeprint", drawForPrint);
    };
  }, [store, renderer]);

  return null;
}
