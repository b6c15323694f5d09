"use client";
import { useFrame, useStore } from "@react-three/fiber";
import { useEffect, useLayoutEffect } from "react";
import { useCell } from "../../scene/cell.ts";
import { useFigure } from "../figureState.ts";
import type { Screen } from "./Screen.ts";
import { recoveries } from "./sharedRenderer.ts";

interface PacerProps {
  screen: Screen;
  /** Absent in a still figure. */
  motion?: "playing" | "paused";
}

/** Asks for a frame when one is due: on coming into view, after a lost context, and while animating. */
export function Pacer({ screen, motion }: PacerProps): null {
  const store = useStore();
  const visible = useCell(screen.visible);
  const moving = motion === "playing" && visible;

  const explained = useCell(useFigure("Figure").stepMarks).size > 0;
  useLayoutEffect(() => {
    if (explained) screen.owePicture();
  }, [screen, explained]);

  useFrame(({ invalidate }) => moving && invalidate());

  useEffect(() => {
    if (moving || (visible && screen.stale)) store.getState().invalidate();
  }, [store, screen, moving, visible]);

  // Time stands still for a paused or hidden animation, so that it does not leap when it goes on.
  useLayoutEffect(() => {
    const { clock } = store.getState();
    Object.assign(clock, { autoStart: false, running: !motion || moving, oldTime: performance.now() });
  }, [store, motion, moving]);

  useEffect(() => {
    const drawForPrint = (): void => screen.draw(store.getState().scene, store.getState().camera);
    const unsubscribe = recoveries.subscribe(() => store.getState().invalidate());
    addEventListener("beforeprint", drawForPrint);
    return () => {
      unsubscribe();
      removeEventListener("beforeprint", drawForPrint);
    };
  }, [store, screen]);

  return null;
}
