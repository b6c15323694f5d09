import { Group, Matrix4, type Object3D } from "three";
import type { Vec3 } from "../geometry/vector.ts";
import { releaseForm, takeForm, type FaceForm, type Form, type LineForm } from "./forms.ts";
import type { LabelSpot } from "./labelLayout.ts";
import { element, type OverlayLabel } from "./Overlay.ts";
import { Face, Stroke, type FaceStyle, type StrokeStyle } from "./pieces.ts";
import { Pool } from "./Pool.ts";
import { messageOf } from "./problems.ts";
import type { Painting, Region, Stage } from "./Stage.ts";

/** Draws in world space. What it throws is shown as a message over the canvas. */
export type Painter = (sketch: Sketch) => void;

const isShown = ({ visible, parent }: Object3D): boolean => visible && (!parent || isShown(parent));

/**
 * One component's drawing. It sits in the scene graph to learn its parents' transform, as `matrixWorld`,
 * and runs its painter again whenever that changes. Each run reuses the last one's meshes and labels.
 */
export class Sketch extends Group implements Painting {
  readonly stage: Stage;
  landmarks: Region[] = [];
  lines: [Vec3, Vec3][] = [];
  /** False under an invisible parent, which hides the meshes but knows nothing of the DOM. */
  shown = true;
  readonly #faces = new Map<Form, Pool<Face>>();
  readonly #strokes = new Map<Form, Pool<Stroke>>();
  readonly #labels = new Pool<OverlayLabel>(
    () => this.#addLabel(),
    (label) => {
      label.element.remove();
      this.stage.overlay?.labels.delete(label);
    },
  );
  readonly #paintedAt = new Matrix4();
  #painter: Painter | null = null;

  constructor(stage: Stage) {
    super();
    this.stage = stage;
  }

  /** `null` wipes the sketch and frees all that it holds. */
  setPainter(painter: Painter | null): void {
    this.#painter = painter;
    if (painter) this.stage.paintings.add(this);
    else this.stage.paintings.delete(this);
    this.updateWorldMatrix(true, false);
    this.repaint();
  }

  repaint(): void {
    this.#paintedAt.copy(this.matrixWorld);
    this.shown = isShown(this);
    this.landmarks = [];
    this.lines = [];
    let problem: string | null = null;
    try {
      this.#painter?.(this);
    } catch (error) {
      problem = messageOf(error);
    }
    for (const pool of [...this.#faces.values(), ...this.#strokes.values(), this.#labels]) pool.endPass();
    this.stage.overlay?.report(this, problem);
    this.stage.invalidate();
  }

  // The renderer calls this after every useFrame and before it draws, so no motion shows a frame late.
  override updateMatrixWorld(force?: boolean): void {
    super.updateMatrixWorld(force);
    this.stage.matricesFresh = true;
    const painted = this.#paintedAt.elements;
    const moved = this.matrixWorld.elements.some((value, i) => !Object.is(value, painted[i]));
    if (moved || this.shown !== isShown(this)) this.repaint();
  }

  face(form: FaceForm, matrix: Matrix4, style: FaceStyle): void {
    this.#next(this.#faces, Face, form).paint(matrix, style, this.stage);
  }

  stroke(form: LineForm, matrix: Matrix4, style: StrokeStyle): void {
    this.#next(this.#strokes, Stroke, form).paint(matrix, style, this.stage);
  }

  label(text: string | undefined, color: string, spot: LabelSpot): void {
    if (!text || !this.shown || !this.stage.overlay) return;
    const label = this.#labels.next();
    label.spot = spot;
    label.element.style.color = color;
    // Colour alone need not tell shapes apart, but a pale custom one must not make its label unreadable.
    label.element.toggleAttribute("data-custom", !color.startsWith("var(--tg-"));
    if (label.element.textContent === text) return;
    label.element.replaceChildren(Object.assign(element("span", ""), { textContent: text }));
    label.size = null;
  }

  #addLabel(): OverlayLabel {
    const label: OverlayLabel = {
      element: element("div", "tangency-label"),
      spot: { points: [] },
      size: null,
    };
    label.element.style.visibility = "hidden";
    this.stage.overlay?.root.append(label.element);
    this.stage.overlay?.labels.add(label);
    return label;
  }

  #next<T extends Face | Stroke>(
    pools: Map<Form, Pool<T>>,
    Piece: new (geometry: T["geometry"]) => T,
    form: Form,
  ): T {
    const create = (): T => {
      const piece = new Piece(takeForm(form));
      this.add(piece);
      return piece;
    };
    const destroy = (piece: T): void => {
      this.remove(piece);
      piece.material.dispose();
      releaseForm(form);
    };
    const pool = pools.get(form) ?? new Pool(create, destroy);
    pools.set(form, pool);
    return pool.next();
  }
}
