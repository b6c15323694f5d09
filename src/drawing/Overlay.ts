import type { Vec3 } from "../geometry/vector.ts";
import { placeLabel, type Rect, type LabelSpot, type ScreenLine } from "./labelLayout.ts";
import type { Projection, Pixel } from "./Projection.ts";
import { followHostScheme } from "./scheme.ts";

export interface OverlayLabel {
  readonly element: HTMLElement;
  spot: LabelSpot;
  /** Measured on first use; cleared when the text changes. */
  size: Pixel | null;
}

/** Places its own elements for this view, clear of those boxes that are taken, and adds theirs. */
export type Placer = (projection: Projection, taken: Rect[]) => void;

// Past this many, a picture is all labels, and placing each against the rest would stall a drag.
const MOST_LABELS = 200;

export function element<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  className: string,
): HTMLElementTagNameMap[K] {
  return Object.assign(document.createElement(tag), { className });
}

export function moveTo(target: HTMLElement, at: Pixel | null): void {
  target.style.visibility = at ? "" : "hidden";
  if (at) target.style.transform = `translate(${Math.round(at[0])}px, ${Math.round(at[1])}px)`;
}

/** The DOM layer over one canvas: labels, handles and messages. */
export class Overlay {
  readonly root = element("div", "tangency-overlay");
  readonly labels = new Set<OverlayLabel>();
  readonly placers = new Set<Placer>();
  readonly #messages = element("div", "tangency-problems");
  readonly #problems = new Map<object, string>();

  constructor() {
    this.#messages.setAttribute("role", "alert");
    this.#messages.tabIndex = 0;
  }

  /** Returns the function that takes it off again. */
  cover(canvas: HTMLElement): () => void {
    const needsTheme = !canvas.closest(".tangency");
    this.root.classList.toggle("tangency", needsTheme);
    canvas.after(this.root);
    const unfollow = needsTheme ? followHostScheme(this.root) : null;
    return () => {
      unfollow?.();
      this.root.remove();
    };
  }

  report(source: object, message: string | null): void {
    if ((this.#problems.get(source) ?? null) === message) return;
    if (message === null) this.#problems.delete(source);
    else this.#problems.set(source, message);
    const lines = [...new Set(this.#problems.values())];
    this.#messages.replaceChildren(
      ...lines.map((textContent) => Object.assign(element("div", ""), { textContent })),
    );
    if (lines.length > 0) this.root.append(this.#messages);
    else this.#messages.remove();
  }

  /** Labels keep off the `lines` where they can. */
  layOut(projection: Projection, lines: readonly (readonly [Vec3, Vec3])[]): void {
    // Measure before moving anything, so that the browser lays the page out once.
    for (const label of this.labels) {
      if (!label.size?.[0]) label.size = [label.element.offsetWidth, label.element.offsetHeight];
    }
    const taken: Rect[] = [];
    for (const place of this.placers) place(projection, taken);
    const onScreen = lines.flatMap(([start, end]): ScreenLine[] => {
      const [from, to] = [projection.project(start), projection.project(end)];
      return from && to ? [[from, to]] : [];
    });
    let shown = 0;
    for (const { element: label, spot, size } of this.labels) {
      const box = size && shown < MOST_LABELS ? placeLabel(spot, size, taken, onScreen, projection) : null;
      moveTo(label, box && [box.x, box.y]);
      if (!box) continue;
      taken.push(box);
      shown++;
    }
  }
}
