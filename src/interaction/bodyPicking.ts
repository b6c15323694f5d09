import { discOf } from "../drawing/extent.ts";
import type { Pixel } from "../drawing/Projection.ts";
import type { Stage } from "../drawing/Stage.ts";
import { contact } from "../geometry/contact/contact.ts";
import { flatten } from "../geometry/flat.ts";
import { ray, type Ray, type Shape } from "../geometry/index.ts";
import { raycast } from "../geometry/raycast/raycast.ts";
import { distance, type Vec3 } from "../geometry/vector.ts";

// A mouse can take a shape by any part of it. A finger cannot: over a figure it scrolls the page.

export interface Body {
  readonly world: Shape | null;
  hover(on: boolean): void;
  /** Absent where it cannot be dragged. */
  readonly grab?: (event: PointerEvent, held: Vec3) => void;
}

interface Pick {
  readonly body: Body;
  readonly at: Vec3;
  readonly depth: number;
}

const THIN_REACH_PIXELS = 8;

export function pixelOf({ clientX, clientY }: MouseEvent, { canvas }: Stage): Pixel {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  // Slide decks scale their pages with a CSS transform.
  return [((clientX - left) * canvas.clientWidth) / width, ((clientY - top) * canvas.clientHeight) / height];
}

function pickOne(body: Body, sight: Ray, stage: Stage): Pick | null {
  const shape = body.world && stage.flat ? flatten(body.world, stage.flat) : body.world;
  if (!shape) return null;
  if (
    shape.kind === "point" ||
    shape.kind === "segment" ||
    shape.kind === "ray" ||
    (shape.kind === "plane" && stage.flat)
  ) {
    const { distance: gap, pointB } = contact(sight, shape);
    return gap <= THIN_REACH_PIXELS * stage.projection().pixelSize(pointB)
      ? { body, at: pointB, depth: 0 }
      : null;
  }
  const hit = raycast(sight, shape);
  if (!hit) return null;
  if (shape.kind !== "plane") return { body, at: hit.point, depth: hit.distance };
  // A plane fills the view. It comes last, and its faded rim is left for turning the camera.
  const disc = discOf(shape, stage.region);
  return distance(hit.point, disc.center) < 0.6 * disc.radius
    ? { body, at: hit.point, depth: Infinity }
    : null;
}

function listen(stage: Stage, bodies: ReadonlySet<Body>, signal: AbortSignal): void {
  const { canvas } = stage;
  const pick = (event: PointerEvent): Pick | undefined => {
    if (event.pointerType === "touch") return undefined;
    const sight = ray(stage.projection().rayThrough(pixelOf(event, stage)));
    const under = [...bodies].flatMap((body) => pickOne(body, sight, stage) ?? []);
    const draggable = under.filter(({ body }) => body.grab);
    const picks = draggable.length > 0 ? draggable : under;
    return picks.find(({ depth }) => picks.every((other) => depth <= other.depth));
  };
  let hovered: Body | undefined;
  const hover = (body?: Body): void => {
    if (body === hovered) return;
    hovered?.hover(false);
    body?.hover(true);
    hovered = body;
    canvas.style.cursor = body?.grab ? "grab" : "";
  };
  const press = (event: PointerEvent): void => {
    const picked = pick(event);
    picked?.body.grab?.(event, picked.at);
    if (picked && event.defaultPrevented) event.stopImmediatePropagation();
  };
  canvas.addEventListener("pointerdown", press, { signal, capture: true });
  canvas.addEventListener("pointermove", (event) => hover(event.buttons ? undefined : pick(event)?.body), {
    signal,
  });
  canvas.addEventListener("pointerleave", () => hover(), { signal });
  signal.addEventListener("abort", () => hover());
}

const watched = new WeakMap<Stage, { bodies: Set<Body>; listeners: AbortController }>();

/** Lets the mouse pick `body` on this stage, until the returned function is called. */
export function watchBody(stage: Stage, body: Body): () => void {
  const entry = watched.get(stage) ?? { bodies: new Set<Body>(), listeners: new AbortController() };
  if (entry.bodies.size === 0) listen(stage, entry.bodies, entry.listeners.signal);
  entry.bodies.add(body);
  watched.set(stage, entry);
  return () => {
    entry.bodies.delete(body);
    if (entry.bodies.size > 0) return;
    entry.listeners.abort();
    watched.delete(stage);
  };
}
