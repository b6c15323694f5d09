import { useStore, type RootStore } from "@react-three/fiber";
import { useLayoutEffect } from "react";
import { LOD, type Camera } from "three";
import type { Vec3 } from "../geometry/vector.ts";
import { Batches } from "./batches/Batches.ts";
import { Colors } from "./Colors.ts";
import { Overlay } from "./Overlay.ts";
import type { Painter, Region } from "./painter.ts";
import { record, type Picture } from "./picture.ts";
import { ProblemList } from "./ProblemList.ts";
import { messageOf } from "./problems.ts";
import { Projection } from "./Projection.ts";

/** What it throws is shown as a message over the canvas. */
export type Paint = (painter: Painter) => void;

/** Later ones are painted over earlier ones, and earlier ones' labels get the better places. */
export const RANKS = ["shapes", "annotations", "answer"] as const;
export type Rank = (typeof RANKS)[number];

/** What all the drawings in one canvas share. Each frame paints them all afresh. */
export class Stage {
  /** Absent where there is no page, as under a test renderer. */
  readonly overlay: Overlay | null;
  /**
   * Holds the batches. It is a LOD only because a renderer calls a LOD's `update` at the right moment: after
   * every `useFrame`, with the world matrices fresh, and before it draws. So no motion shows a frame late.
   */
  readonly root = Object.assign(new LOD(), { update: (camera: Camera) => this.#draw(camera) });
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
  readonly colors: Colors;
  readonly problems: ProblemList;
  readonly #store: RootStore;
  readonly #batches: Batches;
  readonly #paints = { shapes: new Set<Paint>(), annotations: new Set<Paint>(), answer: new Set<Paint>() };
  /** The picture of the frame under way; `null` until it has been painted. */
  #painted: Picture | null = null;
  #users = 0;
  #detach: (() => void)[] = [];

  constructor(store: RootStore) {
    this.#store = store;
    this.overlay =
      typeof document !== "undefined" && this.canvas?.parentElement ? new Overlay(this.invalidate) : null;
    this.problems = this.overlay?.problems ?? new ProblemList(null);
    this.colors = new Colors(this.overlay?.root);
    this.#batches = new Batches(this.colors.get);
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
    this.problems.report(source, message);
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
    this.#store.getState().scene.updateMatrixWorld();
    return this.#record(this.projection(), ["annotations"]).landmarks;
  }

  /** The scene as it stands, for a painter other than WebGL's. */
  picture(): Picture {
    this.#store.getState().scene.updateMatrixWorld();
    return (this.#painted = this.#record(this.projection(), RANKS));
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
        const blank = { view: this.projection(), flat: null, faces: [], strokes: [] };
        this.#batches.show(blank, this.root.removeFromParent());
      },
    ];
    if (this.overlay) this.#detach.push(this.overlay.cover(this.canvas), this.colors.watch(this.invalidate));
  }

  /** The frame ends in a microtask: after the renderer has run, and before the browser shows the page. */
  #beginFrame(): void {
    this.#painted = null;
    queueMicrotask(() => {
      if (this.#users === 0) return;
      // Off screen nothing drew. The shapes must follow their parents all the same.
      const picture = this.#painted ?? this.picture();
      this.overlay?.layOut(picture);
    });
  }

  #draw(camera: Camera): void {
    this.#batches.show((this.#painted = this.#record(this.projection(camera), RANKS)), this.root);
  }

  #record(view: Projection, ranks: readonly Rank[]): Picture {
    return record({ region: this.region, view, flat: this.flat }, (painter) => {
      for (const paint of ranks.flatMap((rank) => [...this.#paints[rank]])) {
        try {
          paint(painter);
          this.report(paint, null);
        } catch (error) {
          this.report(paint, messageOf(error));
        }
      }
    });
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
