import type { ReactNode } from "react";
import { createRoot, type Root } from "react-dom/client";
import { exerciseFrom } from "./exerciseFrom.tsx";
import { figureFrom, PART_TAGS } from "./figureFrom.tsx";
import { lessonFrom } from "./lessonFrom.tsx";

/** The margin moves to the tag itself, where the page can change it. */
const HOST_CSS =
  ":host{display:block;margin-block:1em}:host([hidden]){display:none}.tangency-figure{margin:0}";

/**
 * An element that shows `view(element)` and follows its attributes and children. It renders in a
 * shadow root, which keeps the page's styles out and leaves the light DOM to whoever owns it.
 */
function reactElement(
  view: (element: HTMLElement) => ReactNode,
  styles: CSSStyleSheet,
): CustomElementConstructor {
  return class extends HTMLElement {
    #root: Root | null = null;
    readonly #render = (): void => this.#root?.render(view(this));
    readonly #observer = new MutationObserver(this.#render);

    connectedCallback(): void {
      const shadow = this.shadowRoot ?? this.attachShadow({ mode: "open" });
      // A constructed sheet needs no inline <style>, which a strict content security policy would block.
      // An exercise's editor adds a sheet of its own, which must outlast a move.
      if (!shadow.adoptedStyleSheets.includes(styles)) shadow.adoptedStyleSheets = [styles];
      this.#root ??= createRoot(shadow);
      this.#observer.observe(this, { attributes: true, childList: true, subtree: true });
      this.#render();
    }

    disconnectedCallback(): void {
      // An element that is only being moved is back by then, with the reader's edits.
      queueMicrotask(() => {
        if (this.isConnected) return;
        this.#observer.disconnect();
        this.#root?.unmount();
        this.#root = null;
      });
    }
  };
}

/** A shape or an explanation only holds attributes, which its figure reads. */
function partElement(): CustomElementConstructor {
  return class extends HTMLElement {
    connectedCallback(): void {
      if (this.shadowRoot || this.closest("tangency-figure")) return;
      // A figure displays none of its children, so moving it into one hides this again.
      const message = document.createElement("div");
      message.textContent = `<${this.localName}> must be inside a <tangency-figure>.`;
      this.attachShadow({ mode: "open" }).append(message);
    }
  };
}

export function defineElements(css: string): void {
  const styles = new CSSStyleSheet();
  styles.replaceSync(HOST_CSS + css);
  for (const tag of PART_TAGS) customElements.define(tag, partElement());
  customElements.define("tangency-figure", reactElement(figureFrom, styles));
  customElements.define("tangency-lesson", reactElement(lessonFrom, styles));
  customElements.define("tangency-exercise", reactElement(exerciseFrom, styles));
}
