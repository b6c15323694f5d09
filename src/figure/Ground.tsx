"use client";
import { useCallback, useLayoutEffect, type ReactNode } from "react";
import { roundLength } from "../drawing/extent.ts";
import { between, spanning } from "../drawing/placements.ts";
import type { Sketch } from "../drawing/Sketch.ts";
import { TONES } from "../drawing/tones.ts";
import { usePainting } from "../drawing/useSketch.ts";
import { radiusOf, verticesOf } from "../geometry/core/coreOf.ts";
import { mean, type Vec3 } from "../geometry/vector.ts";
import { useRegistry } from "../scene/IntersectionProvider.tsx";
import type { Member } from "../scene/member.ts";

// More drop lines than this are clutter, not depth.
const MOST_DROPS = 8;

const flat = (at: Vec3, radius: number): ReturnType<typeof spanning> =>
  spanning(at, [radius, 0, 0], [0, 0, radius], [0, -radius, 0]);

function drawGrid(sketch: Sketch, level: number): void {
  const { center, radius } = sketch.stage.region;
  const cell = roundLength(radius / 2);
  const snap = (value: number): number => Math.round(value / cell) * cell;
  const reach = 2.2 * radius;
  sketch.face("disc", flat([snap(center[0]), level, snap(center[2])], reach), {
    color: TONES.muted,
    layer: "ground",
    opacity: 0,
    fadeFrom: 0.25,
    grid: { cells: reach / cell, opacity: 0.2 },
  });
}

function drawDrop(sketch: Sketch, { shape, color }: Member, level: number): void {
  const points = shape ? verticesOf(shape) : [];
  if (!shape || points.length === 0) return;
  const top = mean(points);
  const foot: Vec3 = [top[0], level, top[2]];
  const size = sketch.stage.region.radius;
  const spread = Math.max(...points.map((p) => Math.hypot(p[0] - top[0], p[2] - top[2])));
  const shadow = Math.max(0.07 * size, 0.8 * (spread + radiusOf(shape)));
  const dashes = Math.ceil((30 * Math.abs(top[1] - level)) / size);
  sketch.face("disc", flat(foot, shadow), {
    color: TONES.muted,
    layer: "ground",
    opacity: 0.13,
    fadeFrom: 0.1,
  });
  sketch.stroke("segment", between(top, foot), { color, layer: "ground", width: 1, opacity: 0.45, dashes });
}

/** The grid under a scene, and each shape's drop line and shadow on it, which tell its depth. */
export function Ground({ level }: { level: number }): ReactNode {
  const registry = useRegistry("<Figure>");
  const paint = useCallback(
    (sketch: Sketch) => {
      const members = registry.members();
      // Under a plane, a second grid would be mistaken for it.
      if (members.some(({ shape }) => shape?.kind === "plane")) return;
      drawGrid(sketch, level);
      const loose = members.filter(({ body, passive }) => body === undefined && !passive);
      if (loose.length <= MOST_DROPS) for (const member of loose) drawDrop(sketch, member, level);
    },
    [registry, level],
  );
  const sketch = usePainting(paint);
  useLayoutEffect(() => registry.version.subscribe(() => sketch.repaint()), [registry, sketch]);
  return <primitive object={sketch} />;
}
