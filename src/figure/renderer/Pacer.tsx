import { useFrame, useStore } from "@react-three/fiber";
import { useEffect, useLayoutEffect } from "react";
import { stageOf } from "../../drawing/Stage.ts";
import { useCell } from "../../state/cell.ts";
import { useFigure } from "../figureState.ts";
import type { FigureRenderer } from "./FigureRenderer.ts";
import { contextChanges } from "./sharedRenderer.ts";
import { usePrinting } from "./usePrinting.ts";

interface PacerProps {
  renderer: FigureRenderer;
  /** Absent in a still figure. */
  motion?: "playing" | "paused";
}

/** Asks for a frame when one is due: on coming into view, when the context is lost or back, and while animating. */
export function Pacer({ renderer, motion }: PacerProps): null {
  const store = useStore();
  const visible = useCell(renderer.visible);
  const moving = motion === "playing" && visible;

  const explained = useCell(useFigure("Figure").stepMarks).size > 0;
  useLayoutEffect(() => {
    if (explained) renderer.owePicture();
  }, [renderer, explained]);

  useLayoutEffect(() => void Object.assign(renderer, { stage: stageOf(store) }), [renderer, store]);

  useFrame(({ invalidate }) => moving && invalidate());

  useEffect(() => {
    if (moving || (visible && renderer.stale)) store.getState().invalidate();
  }, [store, renderer, moving, visible]);

  // Time stands still for a paused or hidden animation, so that it does not leap when it goes on.
  useLayoutEffect(() => {
    const { clock } = store.getState();
    Object.assign(clock, { autoStart: false, running: !motion || moving, oldTime: performance.now() });
  }, [store, motion, moving]);

  useEffect(() => contextChanges.subscribe(() => store.getState().invalidate()), [store]);
  usePrinting(renderer);

  return null;
}
