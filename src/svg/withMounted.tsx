import { advance, createRoot, extend, flushSync, type RootStore } from "@react-three/fiber";
import { Suspense, useLayoutEffect, type ReactElement, type ReactNode } from "react";
import * as THREE from "three";
import { stageOf, type Stage } from "../drawing/Stage.ts";
import { asAlert, Boundary } from "../figure/Boundary.tsx";
import { readCamera } from "../figure/camera/cameraProp.ts";
import type { FigureProps } from "../figure/figureProps.ts";
import { FigureScene } from "../figure/FigureScene.tsx";
import { useFigure, type FigureState } from "../figure/figureState.ts";
import { StandInContext } from "../figure/StandIn.tsx";
import { StillContext, type Still } from "../figure/still.ts";
import { FIGURE } from "../figure/words.ts";
import { useMessages } from "../messages/useMessages.tsx";
import { useRegistry } from "../scene/IntersectionProvider.tsx";
import type { Registry } from "../scene/Registry.ts";
import { Cell, useCell } from "../state/cell.ts";
import { useStable } from "../state/sameData.ts";
import { inTurn } from "./oneRenderer.ts";

/** A figure that is mounted with no page. */
export interface Mounted {
  readonly stage: Stage;
  /** Absent if it failed before its scene was there. */
  figure?: { readonly state: FigureState; readonly registry: Registry; readonly description: string };
  /** Whether one of its children is still waiting for something. */
  isSuspended: boolean;
  problems(): string[];
  resize(width: number): void;
}

interface Order {
  readonly width: number;
  readonly height: number;
  readonly step?: number;
}

/** Shapes register, steps are worked out, and the camera frames their marks: each waits for the one before. */
const ROUNDS = 6;

const ignore = (): void => {};

/** three.js warns of react-three-fiber's clock, once for each root, which would fill a build's log. */
function quietly<T>(work: () => T): T {
  const { warn } = console;
  console.warn = ignore;
  try {
    return work();
  } finally {
    console.warn = warn;
  }
}

/** Mounts a figure on a canvas that is none, lets it settle, and gives it to `look`. It does all this before it returns. */
export function withMounted<T>(
  element: ReactElement,
  { width, height, step }: Order,
  look: (mounted: Mounted) => T,
): T {
  const round = new Cell(0);
  const found: Pick<Mounted, "figure" | "isSuspended"> = { isSuspended: false };

  function Waiting(): null {
    useLayoutEffect(() => {
      found.isSuspended = true;
      return () => void (found.isSuspended = false);
    }, []);
    return null;
  }

  function Body(props: FigureProps & { problem: string | undefined }): ReactNode {
    const { grid = true, reveal = true, marks = true } = props;
    const [state, registry] = [useFigure("Figure"), useRegistry("<Figure>")];
    const words = useMessages(FIGURE);
    const description = props.description ?? words.description.text();
    const camera = useStable(readCamera(props.camera));
    const panels = [...useCell(state.panels)];
    // A render in each round takes with it the updates that React would leave for later.
    useCell(round);
    useLayoutEffect(() => void (found.figure = { state, registry, description }));
    const problem = props.problem ?? camera.problem ?? null;
    return (
      <>
        <FigureScene {...{ camera, grid, reveal, marks, problem }} viewpoint={state.viewpoint} glides={false}>
          <Suspense fallback={<Waiting />}>{props.children}</Suspense>
        </FigureScene>
        {reveal &&
          panels.map(([key, panel]) => (
            <Boundary key={key} fallback={asAlert}>
              {panel}
            </Boundary>
          ))}
      </>
    );
  }

  function settle(store: RootStore): void {
    for (let i = 0; i < ROUNDS; i++) {
      flushSync(() => {
        round.set(round.get() + 1);
        found.figure?.registry.flush();
        advance(0, false, store.getState());
        // Shapes follow their parents as they are painted.
        stageOf(store).picture();
      });
    }
  }

  const still: Still = { problems: new Set(), Body, step };
  const canvas = new EventTarget() as HTMLCanvasElement;
  const gl = { domElement: canvas, render: ignore, setSize: ignore, setPixelRatio: ignore };
  extend(THREE as unknown as Parameters<typeof extend>[0] & object);
  const root = quietly(() => createRoot(canvas));
  void root.configure({ gl, size: { width, height, top: 0, left: 0 }, dpr: 1, frameloop: "never" });
  return inTurn(() => {
    try {
      const store = root.render(
        <StillContext value={still}>
          <StandInContext value={null}>
            <Boundary fallback={asAlert}>{element}</Boundary>
          </StandInContext>
        </StillContext>,
      );
      const stage = stageOf(store);
      settle(store);
      const problems = (): string[] => [
        ...[...still.problems].map(({ message }) => message),
        ...stage.problems.messages,
      ];
      const resize = (wider: number): void => {
        store.getState().setSize(wider, height);
        settle(store);
      };
      return look(Object.assign(found, { stage, problems, resize }));
    } finally {
      flushSync(() => root.unmount());
    }
  });
}
