import { element } from "./dom.ts";
import type { Rect } from "./labelLayout.ts";
import { Labels } from "./Labels.ts";
import type { Picture } from "./picture.ts";
import { ProblemList } from "./ProblemList.ts";
import type { Projection } from "./Projection.ts";
import { followHostScheme } from "./scheme.ts";

/** Places its own elements for this view, clear of those that are taken, and adds theirs. */
export type Placer = (view: Projection, taken: Rect[]) => void;

/** The DOM layer over one canvas: labels, handles and messages. */
export class Overlay {
  readonly root = element("div", "tangency-overlay");
  readonly placers = new Set<Placer>();
  readonly problems = new ProblemList(this.root);
  readonly #labels: Labels;

  constructor(redraw: () => void) {
    this.#labels = new Labels(this.root, this.problems, redraw);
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

  layOut(picture: Picture): void {
    const taken: Rect[] = [];
    for (const place of this.placers) place(picture.view, taken);
    this.#labels.show(picture, taken);
  }
}
