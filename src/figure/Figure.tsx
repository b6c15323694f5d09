import { Canvas } from "@react-three/fiber";
import {
  useContext,
  useEffect,
  useId,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
  type ReactNode,
} from "react";
import { prefersReducedMotion } from "../drawing/scheme.ts";
import { Themed } from "../drawing/Themed.tsx";
import { Say, useMessages } from "../messages/useMessages.tsx";
import { RegistryContext } from "../scene/IntersectionProvider.tsx";
import { Registry } from "../scene/Registry.ts";
import { useCell } from "../state/cell.ts";
import { useStable } from "../state/sameData.ts";
import { asAlert, Boundary } from "./Boundary.tsx";
import { readCamera } from "./camera/cameraProp.ts";
import { Compass } from "./camera/Compass.tsx";
import { checkFigureProps, type FigureProps } from "./figureProps.ts";
import { FigureScene } from "./FigureScene.tsx";
import { FigureContext, FigureState, useFigure } from "./figureState.ts";
import { Numbers } from "./Numbers.tsx";
import { PLANE_NORMALS } from "./planes.ts";
import { OwnReadout } from "./readout/OwnReadout.tsx";
import { Readout } from "./readout/Readout.tsx";
import { FigureRenderer } from "./renderer/FigureRenderer.ts";
import { Pacer } from "./renderer/Pacer.tsx";
import { SaveTool } from "./SaveTool.tsx";
import { StandIn, StandInContext, useServerPicture } from "./StandIn.tsx";
import { countExplanations, StepsLayout } from "./Steps.tsx";
import { StillContext } from "./still.ts";
import { FullScreenTool, Hint, ResetTool, Tool, useAnyDraggable } from "./Toolbar.tsx";
import { FIGURE } from "./words.ts";

// Layout sizes, not on-screen ones: a slide deck may scale the page.
const RESIZE = { scroll: false, offsetSize: true };

/** The whole widget: a canvas with its camera, the provider that tests its shapes, and a readout. */
export function Figure(given: FigureProps): ReactNode {
  const { props, problem } = checkFigureProps(given);
  const [state] = useState(() => new FigureState());
  const around = useContext(RegistryContext);
  const still = useContext(StillContext);
  const outer = props.shared && !still ? around : null;
  const { plane } = props;
  const quiet = still !== null;
  const registry = useMemo(
    () => new Registry({ outer, flat: plane && PLANE_NORMALS[plane], quiet }),
    [outer, plane, quiet],
  );
  const isGiven = useContext(StandInContext) !== null;
  const svg = useServerPicture(isGiven ? undefined : <Figure {...given} />, given.children);
  if (still?.take) return null;
  const isAlone = props.shared && !around && !still;
  const fault =
    problem ?? (isAlone ? "<Figure>: shared needs an <IntersectionProvider> around it." : undefined);
  return (
    <RegistryContext value={registry}>
      <FigureContext value={state}>
        {still?.Body ? (
          <still.Body {...props} problem={fault} />
        ) : (
          <FigureBody {...props} problem={fault} svg={svg} />
        )}
      </FigureContext>
    </RegistryContext>
  );
}

const never = (): (() => void) => () => {};

function FigureBody(
  props: FigureProps & { problem: string | undefined; svg: string | undefined },
): ReactNode {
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
  const { viewpoint } = useFigure("Figure");
  const camera = useStable(readCamera(props.camera));
  const status = useCell(renderer.status);
  const fault = useCell(renderer.fault);
  // New children get a new try.
  useEffect(() => renderer.fault.set(null), [renderer, children]);
  const resets = useCell(useFigure("Figure").resets);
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

  const expected = Math.max(Number(steps), countExplanations([children, panel]));

  return (
    <Themed
      ref={root}
      className="tangency-figure"
      role="figure"
      aria-labelledby={descriptionId}
      data-status={status}
    >
      <StepsLayout expected={expected} shown={reveal}>
        <div ref={view} className="tangency-view" style={{ height }}>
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
              marks={props.marks ?? true}
              glides={Boolean(props.transition) && !calm}
              problem={props.problem ?? camera.problem ?? fault}
            >
              {children}
            </FigureScene>
          </Canvas>
          <StandIn svg={props.svg} isDrawn={status !== "waiting"} hasSteps={reveal && expected > 0} />
          <Compass viewpoint={viewpoint} flat={props.plane !== undefined} />
          <div className="tangency-tools">
            {animate && <Tool name={paused ? "play" : "pause"} onClick={() => pause(!paused)} />}
            {draggable && (
              <Tool name="numbers" aria-expanded={numbers} onClick={() => showNumbers(!numbers)} />
            )}
            <ResetTool onReset={props.onReset} />
            <SaveTool renderer={renderer} description={description} disabled={status !== "drawn"} />
            <FullScreenTool root={root} />
          </div>
          <Hint draggable={draggable} />
        </div>
        {reveal &&
          (readout === true ? (
            <Readout settled={status !== "waiting"} />
          ) : (
            <OwnReadout>{readout}</OwnReadout>
          ))}
        {numbers && <Numbers key={resets} />}
      </StepsLayout>
      {panel !== undefined && (
        <div className="tangency-panel">
          <Boundary fallback={asAlert}>{panel}</Boundary>
        </div>
      )}
    </Themed>
  );
}
