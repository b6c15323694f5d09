import { useFrame, useStore, type RootStore } from "@react-three/fiber";
import { useLayoutEffect } from "react";
import { Color, SRGBColorSpace } from "three";
import type { Vec3 } from "../geometry/vector.ts";
import { Projection } from "./Projection.ts";
import { element, Overlay } from "./Overlay.ts";
import { rgbOf, watchHostStyle } from "./scheme.ts";

/** A ball in world space. */
export interface Region {
  readonly center: Vec3;
  readonly radius: number;
}

export interface Painting {
  /** What a camera that frames the scene must show of it. */
  readonly landmarks: readonly Region[];
  /** Its lines that labels should keep off. */
  readonly lines: readonly (readonly [Vec3, Vec3])[];
  repaint(): void;
}

/** What all the drawings in one canvas share. */
export class Stage {
  readonly paintings = new Set<Painting>();
  /** Absent where there is no page, as under a test renderer. */
  readonly overlay: Overlay | null;
  /** Where the action is: planes and rays fade out beyond it. */
  region: Region = { center: [0, 0, 0], radius: 3 };
  /** Whether a renderer has brought the world matrices up to date in this frame. */
  matricesFresh = false;
  /** Whether the reader is in the middle of dragging a shape. */
  dragging = false;
  /** Whether drags run along the ground unless Shift is held, rather than the other way round. */
  dragsLevel = false;
  readonly #store: RootStore;
  readonly #colors = new Map<string, Color>();
  #users = 0;
  #detach: (() => void)[] = [];
  #frameOpen = false;

  constructor(store: RootStore) {
    this.#store = store;
    this.overlay = typeof document !== "undefined" && this.canvas?.parentElement ? new Overlay() : null;
  }

  get canvas(): HTMLCanvasElement {
    return this.#store.getState().gl.domElement;
  }

  projection(): Projection {
    const { camera, size } = this.#store.getState();
    return new Projection(camera, size);
  }

  invalidate(): void {
    this.#store.getState().invalidate();
  }

  setRegion(region: Region): void {
    this.region = region;
    this.#repaintAll();
  }

  /** A CSS colour, which may name custom properties, as it comes out over this canvas. */
  color(css: string): Color {
    const color = this.#colors.get(css) ?? this.#resolve(css);
    // An animated colour prop would otherwise grow the cache for ever.
    if (this.#colors.size > 4096) this.#colors.clear();
    this.#colors.set(css, color);
    return color;
  }

  retain(): () => void {
    if (this.#users++ === 0 && this.overlay) {
      this.#detach = [
        this.overlay.cover(this.canvas),
        watchHostStyle(this.overlay.root, () => this.#restyle()),
      ];
      this.#colors.clear();
    }
    return () => {
      if (--this.#users === 0) for (const detach of this.#detach) detach();
    };
  }

  /** Finishes the frame in a microtask: after every `useFrame` has moved things, and before the paint. */
  openFrame(): void {
    if (this.#frameOpen) return;
    this.#frameOpen = true;
    this.matricesFresh = false;
    queueMicrotask(() => {
      this.#frameOpen = false;
      if (!this.matricesFresh) this.#store.getState().scene.updateMatrixWorld();
      this.overlay?.layOut(
        this.projection(),
        [...this.paintings].flatMap(({ lines }) => lines),
      );
    });
  }

  #resolve(css: string): Color {
    if (!this.overlay) return new Color(css.startsWith("var(") ? "gray" : css);
    const probe = this.overlay.root.appendChild(element("span", ""));
    probe.style.color = css;
    const rgb = rgbOf(getComputedStyle(probe).color);
    probe.remove();
    return new Color().setRGB(...rgb, SRGBColorSpace);
  }

  #restyle(): void {
    const themed = [...this.#colors].filter(([css]) => /var\(|currentcolor|light-dark/i.test(css));
    if (themed.every(([css, color]) => color.equals(this.#resolve(css)))) return;
    this.#colors.clear();
    this.#repaintAll();
  }

  #repaintAll(): void {
    for (const painting of this.paintings) painting.repaint();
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
  useFrame(() => stage.openFrame());
  return stage;
}
