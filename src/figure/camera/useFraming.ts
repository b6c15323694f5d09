import { useFrame, useThree } from "@react-three/fiber";
import { useLayoutEffect, useRef, useState } from "react";
import { landmarksOfShape } from "../../drawing/extent.ts";
import type { Region } from "../../drawing/painter.ts";
import { useStage } from "../../drawing/Stage.ts";
import { reject, sub } from "../../geometry/vector.ts";
import { useRegistry } from "../../scene/IntersectionProvider.tsx";
import type { Registry } from "../../scene/Registry.ts";
import { Cell, useCell } from "../../state/cell.ts";
import { useFigure } from "../figureState.ts";
import type { CameraChoice } from "./cameraProp.ts";
import { frameOf, groundLevel, landmarksOf, poseFor, poseToShow, regionOf } from "./framing.ts";
import { landmarksOfMesh, meshesIn } from "./meshLandmarks.ts";
import type { Viewpoint } from "./Viewpoint.ts";

// Steps draw their axes and rulers beside the shapes.
const MARGIN_FOR_STEPS = 1.5;
// Steps that say what they need get little more.
const MARGIN_FOR_ASIDE = 1.16;

const shapesIn = (registry: Registry): string =>
  registry
    .members()
    .flatMap(({ id, shape }) => (shape ? [id, shape.kind] : []))
    .join();

/**
 * Frames the scene at first, on Reset, when shapes come or go, and when anything else comes that is out of view,
 * unless the reader has taken the camera. What only moves leaves the view still. Returns the ground's height.
 */
export function useFraming(viewpoint: Viewpoint, { position, target }: CameraChoice, aspect: number): number {
  const stage = useStage();
  const scene = useThree((state) => state.scene);
  const registry = useRegistry("<Figure>");
  const { resets, sightline, eye, frame: shown, panels, stepMarks } = useFigure("Figure");
  const [ground] = useState(() => new Cell(0));
  const lookForNewcomers = useRef(() => {});
  const framedAspect = useRef(0);
  useFrame(() => lookForNewcomers.current());

  // A new camera prop is an order, whatever the reader did.
  useLayoutEffect(() => viewpoint.release(), [viewpoint, position, target]);

  useLayoutEffect(() => {
    const { flat } = registry;
    const countExtras = (): number => stage.annotationCount + meshesIn(scene, stage.root).length;
    const extras = (): Region[] =>
      [...stage.landmarks(), ...meshesIn(scene, stage.root).flatMap(landmarksOfMesh)].map((ball) =>
        flat ? { ...ball, center: reject(ball.center, flat) } : ball,
      );
    const aside = (): Region[] =>
      [...stepMarks.get().values()]
        .flatMap((step) => step.aside ?? [])
        .map((center) => ({ center, radius: 0 }));
    const framed = { aside: false, version: -1, shapes: "", roster: -1, extras: 0, empty: true };

    const frame = (): void => {
      const shapes = registry.members().flatMap(({ shape }) => shape ?? []);
      const beside = aside();
      const bounded = [...shapes.flatMap(landmarksOfShape), ...extras(), ...beside];
      const landmarks = landmarksOf(bounded, shapes);
      const region = regionOf(landmarks);
      const empty = bounded.length + shapes.length === 0;
      // Neither the first picture nor a resized one has anywhere to glide from.
      const glide = stage.glides && framedAspect.current === aspect && framed.aside === beside.length > 0;
      Object.assign(framed, { aside: beside.length > 0, version: registry.version.get() });
      framedAspect.current = empty ? 0 : aspect;
      Object.assign(framed, { shapes: shapesIn(registry), extras: countExtras(), empty });
      stage.setRegion(region);
      ground.set(groundLevel(landmarks, region));
      if (viewpoint.steered || sightline.get()) return;
      const margin = panels.get().size > 0 ? MARGIN_FOR_STEPS : undefined;
      const asked = poseFor(landmarks, { position, target }, flat, aspect, margin);
      const pose = framed.aside ? poseToShow(landmarks, asked, aspect, MARGIN_FOR_ASIDE) : asked;
      eye.set(flat ?? sub(pose.position, pose.target));
      shown.set(frameOf(pose, aspect));
      if (glide) viewpoint.swingTo(pose);
      else viewpoint.jumpTo(pose);
    };

    /** Whether steps have brought a second space, or a move has taken it out of view. */
    const asideIsLost = (): boolean => {
      const beside = aside();
      if (beside.length === 0 || stage.dragging) return false;
      if (!framed.aside) return true;
      const view = stage.projection();
      return framed.version !== registry.version.get() && beside.some(({ center }) => !view.shows(center));
    };
    lookForNewcomers.current = () => {
      if (asideIsLost()) frame();
      const before = framed.extras;
      framed.extras = countExtras();
      if (framed.extras <= before || stage.dragging) return;
      const view = stage.projection();
      if (framed.empty || extras().some(({ center }) => !view.shows(center))) frame();
    };
    let timer: ReturnType<typeof setTimeout>;
    const reset = (): void => {
      viewpoint.release();
      // Controlled shapes go back to their places in the render that Reset has begun.
      timer = setTimeout(frame);
    };
    viewpoint.setAspect(aspect);
    frame();
    const subscriptions = [
      registry.version.subscribe(() => {
        if (registry.roster === framed.roster || stage.dragging) return;
        framed.roster = registry.roster;
        if (shapesIn(registry) !== framed.shapes) frame();
      }),
      resets.subscribe(reset),
    ];
    return () => {
      clearTimeout(timer);
      for (const unsubscribe of subscriptions) unsubscribe();
    };
  }, [
    stage,
    scene,
    registry,
    resets,
    sightline,
    eye,
    shown,
    panels,
    stepMarks,
    ground,
    viewpoint,
    position,
    target,
    aspect,
  ]);

  return useCell(ground);
}
