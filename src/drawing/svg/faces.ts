import {
  along,
  cross,
  dot,
  facing,
  heightAbove,
  length,
  mean,
  scale,
  sub,
  unit,
  type Vec3,
} from "../../geometry/vector.ts";
import { CONE_RADIUS } from "../forms.ts";
import type { FaceStyle } from "../painter.ts";
import type { Face } from "../picture.ts";
import { place } from "../placements.ts";
import type { Pixel, Projection } from "../Projection.ts";
import type { Layer } from "./Layer.ts";
import { turningOf } from "./pathData.ts";
import { circle, fading, hullOf, onScreen, silhouette } from "./screen.ts";
import { endsOf, polygonsOf } from "./surfaces.ts";

// The numbers here are those of batches/faceMaterial.ts.

const depthOf = (view: Projection, p: Vec3): number => heightAbove(view.position, p, view.back);

/** How opaque a side is, and how much of the light it gets. Both go in steps, so that neighbours can share a path. */
function lookOf(
  view: Projection,
  polygon: readonly Vec3[],
  { opacity = 1, shaded }: FaceStyle,
  steps: number,
) {
  const eye = view.towardsEye(polygon[0]!);
  const [u, v] = [1, 2].map((i) => unit(sub(polygon[i]!, polygon[0]!)) ?? eye);
  const normal = facing(unit(cross(u!, v!)) ?? eye, eye);
  const stepped = (x: number): number => Math.round(steps * x) / steps;
  const light = stepped(
    -0.35 * dot(normal, view.right) + 0.8 * dot(normal, view.up) + 0.49 * dot(normal, view.back),
  );
  if (shaded !== "rimmed") return { light, opacity: opacity * (shaded ? 1.6 - Math.abs(light) : 1) };
  return {
    light,
    opacity: Math.round(25 * (opacity * (1.7 - 1.2 * light) + 0.6 * (1 - dot(normal, eye)) ** 4)) / 25,
  };
}

/** Dots and arrowheads keep their size in pixels. */
function paintPin(layer: Layer, view: Projection, { form, placement, style }: Face, part: number): void {
  const { at, x, y, z } = placement;
  const { color, pixels = 1 } = style;
  if (form.kind === "ball") {
    const [middle] = onScreen(view, [at]);
    if (middle) layer.line([middle, middle], { color, opacity: 1, width: 2 * pixels });
    return;
  }
  const size = pixels * view.pixelSize(at);
  const base = circle(view, along(at, z, -size), scale(x, CONE_RADIUS * size), scale(y, CONE_RADIUS * size));
  layer.fill(hullOf([...onScreen(view, [at]), ...onScreen(view, base)]), { color, opacity: 1 }, part);
}

function paintRound(layer: Layer, view: Projection, face: Face, part: number): void {
  const { form, placement, style } = face;
  const { color, opacity = 1, outline = 0, shaded } = style;
  const isOpaque = style.layer === "opaque";
  const ends = form.kind === "ball" ? [placement.at] : endsOf(face);
  const rim = hullOf(
    ends.flatMap((end) => silhouette(view, end, length(placement.x), isOpaque ? 0.25 : undefined)),
  );
  const depth = depthOf(view, placement.at);
  // It is seen through two sides.
  layer.fill(rim, { color, opacity: 1 - (1 - Math.min(1, opacity * (shaded ? 1.15 : 1))) ** 2 }, part, depth);
  const edge = isOpaque ? { color: "#000", opacity: 0.3, width: 1 } : { color, opacity: 0.9, width: outline };
  if (edge.width > 0) layer.outline(rim, edge, part, depth);
}

/** The lines across a disc, each in pieces that fade with their distance from its middle. */
function paintGrid(layer: Layer, view: Projection, { placement, style }: Face): void {
  const { color, fadeFrom, grid } = style;
  const { cells, opacity } = grid!;
  const levels = [0.85, 0.6, 0.35, 0.12];
  // Where each level of opacity gives way to the next.
  const radii = [0.72, 0.48, 0.24, 0.04].map((share) => {
    let radius = 1;
    while (radius > 0 && fading(radius, fadeFrom) < share) radius -= 0.01;
    return radius;
  });
  for (let i = -Math.floor(cells); i <= cells; i++) {
    const across = i / cells;
    const reach = radii.map((radius) => Math.sqrt(Math.max(0, radius ** 2 - across ** 2)));
    levels.forEach((level, k) => {
      const [inner, outer] = [reach[k - 1] ?? 0, reach[k]!];
      const spans =
        inner === 0
          ? [[-outer, outer]]
          : [
              [-outer, -inner],
              [inner, outer],
            ];
      for (const span of outer > 0 ? spans : []) {
        for (const ends of [span.map((t): Vec3 => [across, t, 0]), span.map((t): Vec3 => [t, across, 0])]) {
          const [from, to] = onScreen(
            view,
            ends.map((p) => place(placement, p)),
          );
          if (from && to)
            layer.line([from, to], { color, opacity: 1.1 * level * opacity, width: 1, square: true });
        }
      }
    });
  }
}

/** A fade is a few rings, each fainter than the last. A gradient could not follow the perspective, and would need an id. */
function paintDisc(layer: Layer, view: Projection, face: Face, part: number): void {
  const { at, x, y } = face.placement;
  const { color, fadeFrom = 1, grid } = face.style;
  const { opacity } = lookOf(view, [at, along(at, x, 1), along(at, y, 1)], face.style, 20);
  const pixels = ((1 - fadeFrom) * length(x)) / Math.abs(view.pixelSize(at));
  const rings = fadeFrom < 1 && opacity > 0 ? Math.min(8, Math.max(4, Math.round(pixels / 10) || 0)) : 0;
  let hole: Pixel[] = [];
  for (let i = 0; i <= rings; i++) {
    const radiusAt = (step: number): number => fadeFrom + ((1 - fadeFrom) * step) / (rings || 1);
    const [u, v] = [scale(x, radiusAt(i)), scale(y, radiusAt(i))];
    const rim = onScreen(view, circle(view, at, u, v, rings > 0 ? 1 : undefined));
    // The way in to the hole and the way back cancel.
    const ring = hole.length > 0 ? [...rim, rim[0]!, hole[0]!, ...hole.toReversed()] : rim;
    layer.fill(
      ring,
      { color, opacity: opacity * fading(radiusAt(i - 0.5), fadeFrom) },
      part,
      depthOf(view, at),
    );
    hole = rim;
  }
  if (grid) paintGrid(layer, view, face);
}

function paintSides(layer: Layer, view: Projection, face: Face, part: number): void {
  const { form, placement, style } = face;
  const { color } = style;
  const isOpaque = style.layer === "opaque";
  const steps = form.kind === "mesh" || isOpaque ? 4 : 10;
  for (const polygon of polygonsOf(face, view)) {
    const pixels = onScreen(view, polygon);
    const { light, opacity } = lookOf(view, polygon, style, steps);
    const isFront = turningOf(pixels) < 0;
    if (!isOpaque) layer.fill(pixels, { color, opacity }, `${part} ${isFront}`, depthOf(view, mean(polygon)));
    else if (isFront) {
      const depth = depthOf(view, form.kind === "triangle" ? mean(polygon) : placement.at);
      const own = form.kind === "triangle" ? `${part} ${depth}` : part;
      layer.fill(pixels, { color, opacity: 1 }, own, depth);
      layer.fill(
        pixels,
        { color: light > 0.6 ? "#fff" : "#000", opacity: 0.25 * Math.abs(0.6 - light) + 0.04 },
        own,
        depth,
      );
    }
  }
}

/** Paints each face into the layer that `layerOf` gives it. */
export function paintFaces(view: Projection, faces: readonly Face[], layerOf: (face: Face) => Layer): void {
  let part = 0;
  faces.forEach((face, i) => {
    const { form, style } = face;
    const last = faces[i - 1];
    // A polygon or a hull comes as triangles in a row.
    const goesOn = form.kind === "triangle" && last?.form === form && last.style.color === style.color;
    if (!goesOn) part++;
    const paint = style.pixels
      ? paintPin
      : form.kind === "disc"
        ? paintDisc
        : "coarse" in form
          ? paintRound
          : paintSides;
    paint(layerOf(face), view, face, part);
  });
}
