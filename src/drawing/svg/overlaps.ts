import { along, clamp, dot, length, reject, sub, unit, type Vec3 } from "../../geometry/vector.ts";
import type { Face, Picture } from "../picture.ts";
import { place } from "../placements.ts";
import type { Pixel } from "../Projection.ts";
import { MOST_OVERLAPS, type RoundedBox } from "../solids.ts";
import { TONES } from "../tones.ts";
import type { Layer } from "./Layer.ts";
import { hullOf, keepBelow, onScreen } from "./screen.ts";
import { polygonsOf } from "./surfaces.ts";

/** How far a point is outside a solid, and a plane between the two that touches the solid. In the solid's frame. */
function wallBefore({ halfSize, radius, cuts = [] }: RoundedBox, p: Vec3): { gap: number; normal: Vec3 } {
  const [x, y, z] = p.map((part, i) => part - clamp(part, -halfSize[i]!, halfSize[i]!));
  const beyond: Vec3 = [x!, y!, z!];
  let wall = { gap: length(beyond) - radius, normal: unit(beyond) ?? p };
  for (const [a, b, c, offset] of cuts) {
    const gap = dot([a!, b!, c!], p) + offset!;
    if (gap > wall.gap) wall = { gap, normal: [a!, b!, c!] };
  }
  return wall;
}

/** The part of a polygon within a solid, to `error`. Each corner that is outside is cut off by a wall, until none is. */
function within(solid: RoundedBox, polygon: readonly Vec3[], error: number): Vec3[] {
  const { at, x, y, z } = solid.frame;
  let kept: readonly Vec3[] = polygon.map((p) => sub(p, at)).map((p) => [dot(p, x), dot(p, y), dot(p, z)]);
  for (let i = 0, cuts = 0; i < kept.length && cuts < 200; i++) {
    const corner = kept[i]!;
    const { gap, normal } = wallBefore(solid, corner);
    if (gap <= error) continue;
    const through = along(corner, normal, error / 2 - gap);
    kept = keepBelow(kept, (p) => dot(sub(p, through), normal));
    [i, cuts] = [-1, cuts + 1];
  }
  return kept.map((p) => place(solid.frame, p));
}

/** Tints the faces where they lie within other solids. */
export function paintOverlaps(layer: Layer, { faces, view, flat }: Picture): void {
  // The faces of one shape give the same list.
  const shapes = new Map<readonly RoundedBox[], Face[]>();
  for (const face of faces) {
    const { overlaps } = face.style;
    if (overlaps) shapes.set(overlaps, [...(shapes.get(overlaps) ?? []), face]);
  }
  for (const [solids, own] of shapes) {
    const polygons = own.flatMap((face) => polygonsOf(face, view));
    const laid = flat ? polygons.map((polygon) => polygon.map((p) => reject(p, flat))) : polygons;
    for (const solid of solids.slice(0, MOST_OVERLAPS)) {
      const error = 0.25 * Math.abs(view.pixelSize(solid.frame.at));
      const parts: Pixel[][] = laid.map((polygon) => onScreen(view, within(solid, polygon, error)));
      // What two convex shapes share is convex too.
      for (const part of own[0]!.form.kind === "mesh" ? parts : [hullOf(parts.flat())])
        layer.fill(part, { color: TONES.hit, opacity: 0.3 }, "");
    }
  }
}
