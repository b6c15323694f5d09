import { useStore, type RootStore } from "@react-three/fiber";
import { useLayoutEffect } from "react";
import { LOD, type Camera } from "three";
import type { Edge } from "../geometry/triangle.ts";
import type { Vec3 } from "../geometry/vector.ts";
import { Batches } from "./batches/Batches.ts";
import { Colors } from "./Colors.ts";
import { MOST_LABELS, type LabelRequest } from "./Labels.ts";
import { Overlay } from "./Overlay.ts";
import type { Painter, Region } from "./painter.ts";
import { messageOf } from "./problems.ts";
import { Projection } from "./Projection.ts";

/** What it throws is shown as a message over the canvas. */
export type Paint = (painter: Painter) => void;

/** Later ones are painted over earlier ones, and earlier ones' labels get the better places. */
export const RANKS = ["shapes", "annotations", "answer"] as const;
export type Rank = (typeof RANKS)[number];

const ignore = (): void => {};

/** What all the drawings in one canvas share. Each frame paints them all afresh, in a few batches. */
export class Stage {
  /** Absent where there is no page, as under a test renderer. */
  readonly overlay: Overlay | null;
  /**
   * Holds the batches. It is a LOD only because a renderer calls a LOD's `update` at the right moment: after
   * every `useFrame`, with the world matrices fresh, and before it draws. So no motion shows a frame late.
   */
  readonly root = Object.assign(new LOD(), { update: (camera: Camera) => this.#paint(camera) });
  /** Where the action is: planes and rays fade out beyond it. */
  region: Region = { center: [0, 0, 0], radius: 3 };
  /** Whether the reader is in the middle of dragging a shape. */
  dragging = false;
  /** The normal of a plane along which drags run unless Shift is held. Without one, Shift makes them level. */
  dragNormal: Vec3 | null = null;
  /** False in a quiz, where nothing may show whether shapes intersect. */
  reveals = true;
  /** In a flat figure, the unit normal of its plane. */
  flat: Vec3 | null = null;
  /** Whether changed props are reached by degrees. */
  glides = false;
  readonly #store: RootStore;
  readonly #colors: Colors;
  readonly #batches: Batches;
  readonly #paints = { shapes: new Set<Paint>(), annotations: new Set<Paint>(), answer: new Set<Paint>() };
  /** What the frame under way has asked of the overlay; `null` until it has been painted. */
  #painted: { labels: LabelRequest[]; lines: Edge[] } | null = null;
  #users = 0;
  #detach: (() => void)[] = [];

  constructor(store: RootStore) {
    this.#store = store;
    this.overlay =
      typeof document !== "undefined" && this.canvas?.parentElement ? new Overlay(this.invalidate) : null;
    this.#colors = new Colors(this.overlay?.root);
    this.#batches = new Batches(this.#colors.get);
  }

  get canvas(): HTMLCanvasElement {
    return this.#store.getState().gl.domElement;
  }

  projection(camera: Camera = this.#store.getState().camera): Projection {
    return new Projection(camera, this.#store.getState().size);
  }

  readonly invalidate = (): void => this.#store.getState().invalidate();

  setRegion(region: Region): void {
    this.region = region;
    this.invalidate();
  }

  report(source: object, message: string | null): void {
    this.overlay?.problems.report(source, message);
  }

  /** Has `paint` run in every frame, until the returned function is called. */
  add(rank: Rank, paint: Paint): () => void {
    const release = this.retain();
    this.#paints[rank].add(paint);
    this.invalidate();
    return () => {
      this.#paints[rank].delete(paint);
      this.report(paint, null);
      this.invalidate();
      release();
    };
  }

  get annotationCount(): number {
    return this.#paints.annotations.size;
  }

  /** What the annotations ask a camera to show. */
  landmarks(): Region[] {
    const found: Region[] = [];
    const blind = {
      region: this.region,
      view: this.projection(),
      flat: this.flat,
      face: ignore,
      stroke: ignore,
      label: ignore,
      keepClear: ignore,
    };
    this.#store.getState().scene.updateMatrixWorld();
    this.#run("annotations", { ...blind, landmark: (center, radius = 0) => found.push({ center, radius }) });
    return found;
  }

  retain(): () => void {
    if (this.#users++ === 0) this.#attach();
    return () => {
      if (--this.#users === 0) for (const detach of this.#detach) detach();
    };
  }

  #attach(): void {
    const { scene, internal } = this.#store.getState();
    scene.add(this.root);
    this.#detach = [
      // What useFrame does, but once for the canvas: it sorts all subscribers for each one that comes.
      internal.subscribe({ current: () => this.#beginFrame() }, 0, this.#store),
      () => {
        this.#batches.begin(this.projection(), null);
        this.#batches.end(this.root.removeFromParent());
      },
    ];
    if (this.overlay) this.#detach.push(this.overlay.cover(this.canvas), this.#colors.watch(this.invalidate));
  }

  /** The frame ends in a microtask: after the renderer has run, and before the browser shows the page. */
  #beginFrame(): void {
    this.#painted = null;
    queueMicrotask(() => {
      const { scene, camera } = this.#store.getState();
      if (this.#users === 0) return;
      // Nothing drew, as happens off screen. The shapes must follow their parents all the same.
      if (!this.#painted) scene.updateMatrixWorld();
      const { labels, lines } = this.#painted ?? this.#paint(camera);
      this.overlay?.layOut(this.projection(), labels, lines);
    });
  }

  #paint(camera: Camera): { labels: LabelRequest[]; lines: Edge[] } {
    const batches = this.#batches;
    const labels: LabelRequest[] = [];
    const lines: Edge[] = [];
    const view = this.projection(camera);
    const painter: Painter = {
      region: this.region,
      view,
      flat: this.flat,
      face: (form, placement, style) => batches.face(form, placement, style),
      stroke: (form, placement, style) => batches.stroke(form, placement, style),
      label: (text, color, spot, lang) =>
        text && labels.length < MOST_LABELS && labels.push({ text, color, spot, lang }),
      keepClear: (start, end) => lines.push([start, end]),
      landmark: ignore,
    };
    batches.begin(view, this.flat);
    for (const rank of RANKS) this.#run(rank, painter);
    batches.end(this.root);
    return (this.#painted = { labels, lines });
  }

  #run(rank: Rank, painter: Painter): void {
    for (const paint of this.#paints[rank]) {
      try {
        paint(painter);
        this.report(paint, null);
      } catch (error) {
        this.report(paint, messageOf(error));
      }
    }
  }
}

const stages = new WeakMap<RootStore, Stage>();

export function stageOf(store: RootStore): Stage {
  const stage = stages.get(store) ?? new Stage(store);
  stages.set(store, stage);
  return stage;
}

export function useStage(): Stage {
  const stage = stageOf(useStore());
  useLayoutEffect(() => stage.retain(), [stage]);
  return stage;
}
