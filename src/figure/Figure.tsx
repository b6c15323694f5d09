"use client";
import { Canvas } from "@react-three/fiber";
import { useEffect, useId, useRef, useState, useSyncExternalStore, type ReactNode } from "react";
import { prefersReducedMotion } from "../drawing/scheme.ts";
import { Themed } from "../drawing/Themed.tsx";
import { quote } from "../geometry/fields.ts";
import { Say, useMessages } from "../messages/useMessages.tsx";
import { useCell } from "../scene/cell.ts";
import { IntersectionProvider } from "../scene/IntersectionProvider.tsx";
import { useStable } from "../scene/sameData.ts";
import { asAlert, Boundary } from "./Boundary.tsx";
import { readCamera, type CameraProp } from "./camera/cameraProp.ts";
import { Compass } from "./camera/Compass.tsx";
import { Viewpoint } from "./camera/Viewpoint.ts";
import { FigureScene } from "./FigureScene.tsx";
import { FigureContext, FigureState } from "./figureState.ts";
import { Numbers } from "./Numbers.tsx";
import { Readout } from "./readout/Readout.tsx";
import { Pacer } from "./renderer/Pacer.tsx";
import { FigureRenderer } from "./renderer/FigureRenderer.ts";
import { savePicture } from "./savePicture.ts";
import { countExplanations, StepsLayout } from "./Steps.tsx";
import { FullScreenTool, Hint, ResetTool, Tool, useAnyDraggable } from "./Toolbar.tsx";
import { FIGURE } from "./words.ts";

export interface FigureProps {
  /** What the figure shows, for readers who cannot see it. */
  description?: string;
  /** The canvas's height in pixels: 400 by default, and less where steps need the room. */
  height?: number;
  /** Makes full room for an `<Explanation>`, or for this many, that another component renders. */
  steps?: boolean | number;
  /** `{ position, target, projection }`, each optional. By default the camera frames the scene. */
  camera?: CameraProp;
  /** DOM content shown under the canvas. It can use the hooks. */
  panel?: ReactNode;
  /** `false` hides every sign of the answer, for a quiz. */
  reveal?: boolean;
  /** `false` hides the verdict under the canvas. */
  readout?: boolean;
  /** `false` hides the ground grid and the shadows on it. */
  grid?: boolean;
  /** Draws every frame while on screen, for `useFrame` motion. Otherwise it draws only on change. */
  animate?: boolean;
  /** Shapes, annotations, an `<Explanation>`, and any react-three-fiber content. */
  children?: ReactNode;
}

// Layout sizes, not on-screen ones: a slide deck may scale the page.
const RESIZE = { scroll: false, offsetSize: true };

/** The whole widget: a canvas with its camera, the provider that tests its shapes, and a readout. */
export function Figure(props: FigureProps): ReactNode {
  const [state] = useState(() => new FigureState());
  return (
    <IntersectionProvider>
      <FigureContext value={state}>
        <FigureBody {...props} />
      </FigureContext>
    </IntersectionProvider>
  );
}

const never = (): (() => void) => () => {};

function FigureBody(props: FigureProps): ReactNode {
  const {
    description,
    height,
    steps = false,
    panel,
    reveal = true,
    readout = true,
    grid = true,
    animate,
    children,
  } = props;
  const [renderer] = useState(() => new FigureRenderer());
  const [viewpoint] = useState(() => new Viewpoint());
  const camera = useStable(readCamera(props.camera));
  const status = useCell(renderer.status);
  const fault = useCell(renderer.fault);
  // New children get a new try.
  useEffect(() => renderer.fault.set(null), [renderer, children]);
  const draggable = useAnyDraggable();
  const root = useRef<HTMLDivElement>(null);
  const view = useRef<HTMLDivElement>(null);
  const descriptionId = useId();
  const words = useMessages(FIGURE);

  const [numbersChoice, showNumbers] = useState<boolean>();
  const numbers = draggable && (numbersChoice ?? status === "unsupported");
  const [pausedChoice, pause] = useState<boolean>();
  const calm = useSyncExternalStore(never, prefersReducedMotion, () => false);
  const paused = pausedChoice ?? calm;

  useEffect(() => {
    const observer = new IntersectionObserver((entries) =>
      renderer.visible.set(entries.at(-1)!.isIntersecting),
    );
    observer.observe(view.current!);
    return () => observer.disconnect();
  }, [renderer]);

  const heightFits = height === undefined || (Number.isFinite(height) && height > 0);
  const stepsFit = typeof steps === "boolean" || (Number.isInteger(steps) && steps >= 0 && steps <= 100);
  const problem = !heightFits
    ? `<Figure>: height must be a positive number of pixels, but is ${quote(height)}.`
    : !stepsFit
      ? `<Figure>: steps must be true, false or a number of explanations, but is ${quote(steps)}.`
      : camera.problem;
  const expected = Math.max(stepsFit ? Number(steps) : 0, countExplanations([children, panel]));

  return (
    <Themed
      ref={root}
      className="tangency-figure"
      role="figure"
      aria-labelledby={descriptionId}
      data-status={status}
    >
      <StepsLayout expected={expected} shown={reveal}>
        <div ref={view} className="tangency-view" style={{ height: heightFits ? height : undefined }}>
          <div className="tangency-description">
            <span id={descriptionId}>{description ?? <Say message={words.description} />}</span>
            {status === "unsupported" && <Say message={words.noWebGL} />}
          </div>
          <Canvas className="tangency-canvas" frameloop="demand" resize={RESIZE} gl={renderer.attach}>
            <Pacer renderer={renderer} motion={animate ? (paused ? "paused" : "playing") : undefined} />
            <FigureScene
              viewpoint={viewpoint}
              camera={camera}
              grid={grid}
              reveal={reveal}
              problem={problem ?? fault}
            >
              {children}
            </FigureScene>
          </Canvas>
          <Compass viewpoint={viewpoint} />
          <div className="tangency-tools">
            {animate && <Tool name={paused ? "play" : "pause"} onClick={() => pause(!paused)} />}
            {draggable && (
              <Tool name="numbers" aria-expanded={numbers} onClick={() => showNumbers(!numbers)} />
            )}
            <ResetTool />
            <Tool
              name="save"
              disabled={status !== "drawn"}
              onClick={() => savePicture(renderer.domElement, view.current!)}
            />
            <FullScreenTool root={root} />
          </div>
          <Hint draggable={draggable} />
        </div>
        {reveal && readout && <Readout />}
        {numbers && <Numbers />}
      </StepsLayout>
      {panel !== undefined && (
        <div className="tangency-panel">
          <Boundary fallback={asAlert}>{panel}</Boundary>
        </div>
      )}
    </Themed>
  );
}
