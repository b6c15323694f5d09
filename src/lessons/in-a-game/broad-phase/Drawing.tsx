"use client";
import { useFrame } from "@react-three/fiber";
import { useCallback, useEffect, useMemo, useRef, useState, type ReactNode } from "react";
import { spanning } from "../../../drawing/placements.ts";
import type { Sketch } from "../../../drawing/Sketch.ts";
import { usePainting } from "../../../drawing/useSketch.ts";
import { useFigure } from "../../../figure/figureState.ts";
import { interval } from "../../../geometry/index.ts";
import { WORLD_AXES } from "../../../geometry/rotation.ts";
import type { Vec3 } from "../../../geometry/vector.ts";
import { useStable } from "../../../scene/sameData.ts";
import type { LessonStateProps } from "../../types.ts";
import { boxesAt, crowdOf, ROOM } from "./crowd.ts";
import { Survey, type Tally } from "./survey.ts";
import { Swarm } from "./Swarm.ts";
import { FATE_COLORS, useTally } from "./tally.ts";

// More bounding boxes than this are a thicket.
const MOST_BOUNDS = 30;
// Numbers that change in every frame cannot be read.
const REPORT_MS = 200;

function drawFrame(
  sketch: Sketch,
  center: Vec3,
  [x, y, z]: readonly number[],
  color: string,
  width: number,
): void {
  const matrix = spanning(center, [x!, 0, 0], [0, y!, 0], [0, 0, z!]);
  sketch.stroke("boxEdges", matrix, { color, layer: "edge", width });
}

/** Passes on the latest tally, a few times a second. */
function useReport(): (tally: Tally) => void {
  const cell = useTally();
  const latest = useRef<Tally>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  return useCallback(
    (tally) => {
      latest.current = tally;
      if (!cell.get()) cell.set(tally);
      timer.current ??= setTimeout(() => {
        timer.current = undefined;
        cell.set(latest.current);
      }, REPORT_MS);
    },
    [cell],
  );
}

export function Drawing({ scene }: LessonStateProps): ReactNode {
  const crowd = useStable(crowdOf(scene));
  const broadPhase = scene.dial("broadPhase") === 1;
  const survey = useMemo(() => new Survey(crowd.count), [crowd.count]);
  const [swarm] = useState(() => new Swarm());
  useEffect(() => () => swarm.free(), [swarm]);
  const seconds = useRef(0);
  const report = useReport();

  const paint = useCallback(
    (sketch: Sketch) => {
      const { stage } = sketch;
      const boxes = boxesAt(crowd, seconds.current);
      const { fates, ...tally } = survey.run(boxes, broadPhase);
      report(tally);
      // Skipped boxes are pale, so the three kinds differ in more than hue.
      const pale = stage.color(FATE_COLORS.skipped).clone().lerp(stage.color("var(--tg-background)"), 0.6);
      swarm.show(
        boxes,
        fates.map((fate) => (fate === "skipped" ? pale : stage.color(FATE_COLORS[fate]))),
      );
      drawFrame(
        sketch,
        [0, 0, 0],
        ROOM.map((half) => half + 0.3),
        "var(--tg-border)",
        1.4,
      );
      if (!broadPhase || boxes.length > MOST_BOUNDS) return;
      boxes.forEach((box, i) => {
        const halves = WORLD_AXES.map((axis, j) => interval(box, axis).max - box.center[j]!);
        drawFrame(sketch, box.center, halves, FATE_COLORS[fates[i]!], fates[i] === "skipped" ? 0.7 : 1.6);
      });
    },
    [crowd, broadPhase, survey, swarm, report],
  );
  const sketch = usePainting(paint);

  // The figure's clock stands still while it is paused or out of sight.
  useFrame((_, elapsed) => {
    if (elapsed === 0) return;
    seconds.current += Math.min(elapsed, 0.1);
    sketch.repaint();
  });

  const { resets } = useFigure("Lesson");
  useEffect(
    () =>
      resets.subscribe(() => {
        seconds.current = 0;
        sketch.repaint();
      }),
    [resets, sketch],
  );

  return (
    <>
      <primitive object={swarm} />
      <primitive object={sketch} />
    </>
  );
}
