"use client";
import { Canvas } from "@react-three/fiber";
import { useEffect, useId, useRef, useState, useSyncExternalStore, type ReactNode } from "react";
import { RevealContext } from "../drawing/reveal.ts";
import { prefersReducedMotion } from "../drawing/scheme.ts";
import { Themed } from "../drawing/Themed.tsx";
import { quote } from "../geometry/fields.ts";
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
import { FullScreenTool, ResetTool, Tool, useAnyDraggable } from "./Toolbar.tsx";

export interface FigureProps {
  /** What the figure shows, for readers who cannot see it. */
  description?: string;
  /** The canvas's height in pixels: 400 by default. */
  height?: number;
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

const DEFAULT_HEIGHT = 400;
// Layout sizes, not on-screen ones: a slide deck may scale the page.
const RESIZE = { scroll: false, offsetSize: true };

/** The whole widget: a canvas with its camera, the provider that tests its shapes, and a readout. */
export function Figure(props: FigureProps): ReactNode {
  const [state] = useState(() => new FigureState());
  return (
    <IntersectionProvider>
      <FigureContext value={state}>
        <RevealContext value={props.reveal ?? true}>
          <FigureBody {...props} />
        </RevealContext>
      </FigureContext>
    </IntersectionProvider>
  );
}

const never = (): (() => void) => () => {};

function FigureBody(props: FigureProps): ReactNode {
  const {
    description,
    height = DEFAULT_HEIGHT,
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
  const draggable = useAnyDraggable();
  const root = useRef<HTMLDivElement>(null);
  const view = useRef<HTMLDivElement>(null);
  const descriptionId = useId();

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

  const heightFits = Number.isFinite(height) && height > 0;
  const problem = heightFits
    ? camera.problem
    : `<Figure>: height must be a positive number of pixels, but is ${quote(height)}.`;

  return (
    <Themed
      ref={root}
      className="tangency-figure"
      role="figure"
      aria-labelledby={descriptionId}
      data-status={status}
    >
      <StepsLayout expected={countExplanations([children, panel])} shown={reveal}>
        <div ref={view} className="tangency-view" style={{ height: heightFits ? height : DEFAULT_HEIGHT }}>
          <div className="tangency-description">
            <span id={descriptionId}>{description ?? "A 3D figure"}</span>
            {status === "unsupported" && (
              <span>This browser has no WebGL, so there is no picture. The numbers still work.</span>
            )}
          </div>
          <Canvas className="tangency-canvas" frameloop="demand" resize={RESIZE} gl={renderer.attach}>
            <Pacer renderer={renderer} motion={animate ? (paused ? "paused" : "playing") : undefined} />
            <FigureScene viewpoint={viewpoint} camera={camera} grid={grid} problem={problem ?? null}>
              {children}
            </FigureScene>
          </Canvas>
          <Compass viewpoint={viewpoint} />
          <div className="tangency-tools">
            {animate && (
              <Tool
                icon={paused ? "play" : "pause"}
                label={paused ? "Play" : "Pause"}
                onClick={() => pause(!paused)}
              />
            )}
            {draggable && (
              <Tool
                icon="numbers"
                label="Edit numbers"
                aria-expanded={numbers}
                onClick={() => showNumbers(!numbers)}
              />
            )}
            <ResetTool />
            <Tool
              icon="save"
              label="Save as PNG"
              disabled={status !== "drawn"}
              onClick={() => savePicture(renderer.domElement, view.current!)}
            />
            <FullScreenTool root={root} />
          </div>
          <div className="tangency-hint">{draggable && "Drag a shape · "}Ctrl + scroll or pinch to zoom</div>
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
