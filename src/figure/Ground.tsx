import type { ReactNode } from "react";
import { roundLength } from "../drawing/extent.ts";
import { DISC, SEGMENT } from "../drawing/forms.ts";
import { outlineOf } from "../drawing/outline.ts";
import type { Painter } from "../drawing/painter.ts";
import { Painting } from "../drawing/Painting.tsx";
import { between, level } from "../drawing/placements.ts";
import { TONES } from "../drawing/tones.ts";
import { mean, type Vec3 } from "../geometry/vector.ts";
import { useRegistry } from "../scene/IntersectionProvider.tsx";
import type { Member } from "../scene/member.ts";
import type { Registry } from "../scene/Registry.ts";

// More drop lines than this are clutter, not depth.
const MOST_DROPS = 8;

function drawGrid(painter: Painter, height: number): void {
  const { center, radius } = painter.region;
  const cell = roundLength(radius / 2);
  const snap = (value: number): number => Math.round(value / cell) * cell;
  const size = 2.2 * radius;
  painter.face(DISC, level([snap(center[0]), height, snap(center[2])], size), {
    color: TONES.muted,
    layer: "ground",
    opacity: 0,
    fadeFrom: 0.25,
    grid: { cells: size / cell, opacity: 0.2 },
  });
}

function drawDrop(painter: Painter, { shape, color }: Member, height: number): void {
  if (!shape || shape.kind === "plane") return;
  const { points, radius } = outlineOf(shape);
  const top = mean(points);
  const foot: Vec3 = [top[0], height, top[2]];
  const size = painter.region.radius;
  const spread = points.reduce((far, p) => Math.max(far, Math.hypot(p[0] - top[0], p[2] - top[2])), 0);
  const shadow = Math.max(0.07 * size, 0.8 * (spread + radius));
  const dashes = Math.ceil((30 * Math.abs(top[1] - height)) / size);
  painter.face(DISC, level(foot, shadow), {
    color: TONES.muted,
    layer: "ground",
    opacity: 0.13,
    fadeFrom: 0.1,
  });
  painter.stroke(SEGMENT, between(top, foot), { color, layer: "ground", width: 1, opacity: 0.45, dashes });
}

function paint(painter: Painter, { registry, height }: { registry: Registry; height: number }): void {
  const members = registry.members();
  // Under a plane, a second grid would be mistaken for it.
  if (members.some(({ shape }) => shape?.kind === "plane")) return;
  drawGrid(painter, height);
  const loose = members.filter(({ body, passive }) => body === undefined && !passive);
  if (loose.length <= MOST_DROPS) for (const member of loose) drawDrop(painter, member, height);
}

/** The grid under a scene, and each shape's drop line and shadow on it, which tell its depth. */
export function Ground({ height }: { height: number }): ReactNode {
  return <Painting of={{ registry: useRegistry("<Figure>"), height }} paint={paint} />;
}
