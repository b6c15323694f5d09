import { useLayoutEffect, useState } from "react";
import { landmarksOfShape } from "../../drawing/extent.ts";
import type { Region } from "../../drawing/painter.ts";
import { useStage, type Stage } from "../../drawing/Stage.ts";
import { distance, sub } from "../../geometry/vector.ts";
import { Cell, useCell } from "../../scene/cell.ts";
import { useRegistry } from "../../scene/IntersectionProvider.tsx";
import type { Registry } from "../../scene/Registry.ts";
import { useFigure } from "../figureState.ts";
import type { CameraChoice } from "./cameraProp.ts";
import { DEFAULT_VIEW, fittedPosition, groundLevel, landmarksOf, regionOf } from "./framing.ts";
import type { Viewpoint } from "./Viewpoint.ts";

// Steps draw their axes and rulers beside the shapes.
const MARGIN_FOR_STEPS = 1.5;

function survey(stage: Stage, registry: Registry): Region[] {
  const shapes = registry.members().flatMap(({ shape }) => shape ?? []);
  return landmarksOf([...shapes.flatMap(landmarksOfShape), ...stage.landmarks()], shapes);
}

const cast = (registry: Registry): string =>
  registry
    .members()
    .flatMap(({ id, shape }) => (shape ? [id, shape.kind] : []))
    .join();

/**
 * Frames the scene at first, on Reset, and when shapes come or go, unless the reader has taken the camera.
 * A shape that only moves leaves the view still. Returns the height of the ground.
 */
export function useFraming(viewpoint: Viewpoint, { position, target }: CameraChoice, aspect: number): number {
  const stage = useStage();
  const registry = useRegistry("<Figure>");
  const { resets, sightline, eye, panels } = useFigure("Figure");
  const [ground] = useState(() => new Cell(0));

  // A new camera prop is an order, whatever the reader did.
  useLayoutEffect(() => viewpoint.release(), [viewpoint, position, target]);

  useLayoutEffect(() => {
    let framed = "";
    let roster = -1;
    const frame = (): void => {
      framed = cast(registry);
      const landmarks = survey(stage, registry);
      const region = regionOf(landmarks);
      stage.setRegion(region);
      ground.set(groundLevel(landmarks, region));
      if (viewpoint.steered || sightline.get()) return;
      const at = target ?? region.center;
      const chosen = position && distance(position, at) > 0 ? position : null;
      const margin = panels.get().size > 0 ? MARGIN_FOR_STEPS : undefined;
      eye.set(chosen ? sub(chosen, at) : DEFAULT_VIEW);
      viewpoint.moveTo({
        target: at,
        position: chosen ?? fittedPosition(landmarks, at, DEFAULT_VIEW, aspect, margin),
      });
    };
    let timer: ReturnType<typeof setTimeout>;
    const reset = (): void => {
      viewpoint.release();
      // The shapes go back to their places in the render that Reset has begun.
      timer = setTimeout(frame);
    };
    viewpoint.setAspect(aspect);
    frame();
    const subscriptions = [
      registry.version.subscribe(() => {
        if (registry.roster === roster || stage.dragging) return;
        roster = registry.roster;
        if (cast(registry) !== framed) frame();
      }),
      resets.subscribe(reset),
    ];
    return () => {
      clearTimeout(timer);
      for (const unsubscribe of subscriptions) unsubscribe();
    };
  }, [stage, registry, resets, sightline, eye, panels, ground, viewpoint, position, target, aspect]);

  return useCell(ground);
}
