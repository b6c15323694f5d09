import type { ReactNode } from "react";
import { createRoot, type Root } from "react-dom/client";
import { watchHostStyle } from "../drawing/scheme.ts";
import { figureFrom, PART_TAGS } from "./figureFrom.tsx";
import { InLanguage, isKorean } from "./language.tsx";
import { lateView, WithPicture } from "./views.tsx";

/** The margin moves to the tag itself, where the page can change it. */
const HOST_CSS =
  ":host{display:block;margin-block:1em}:host([hidden]){display:none}.tangency-live,.tangency-figure:not(.tangency-page *){margin:0}";

export interface Styles {
  /** For the shadow roots. */
  readonly own: string;
  /** For the page: the theme's colours, which it may read. */
  readonly page: string;
}

const sheets = new WeakMap<Document, CSSStyleSheet>();

/** A constructed sheet needs no inline <style>, which a strict policy would block. It serves one document only. */
function sheetFor(page: Document, styles: Styles): CSSStyleSheet {
  const make = (css: string): CSSStyleSheet => {
    const sheet = new (page.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(css);
    return sheet;
  };
  if (!sheets.has(page)) {
    sheets.set(page, make(HOST_CSS + styles.own));
    page.adoptedStyleSheets = [...page.adoptedStyleSheets, make(styles.page)];
  }
  return sheets.get(page)!;
}

/**
 * An element that shows `view(element)` and follows its attributes, its children and its language. It renders in
 * a shadow root, which keeps the page's styles out and leaves the light DOM to whoever owns it.
 */
function reactElement(view: (element: HTMLElement) => ReactNode, styles: Styles): CustomElementConstructor {
  return class extends HTMLElement {
    #root: Root | null = null;
    #isKorean = false;
    #unwatch: (() => void) | null = null;
    readonly #render = (): void => {
      this.#isKorean = isKorean(this);
      this.#root?.render(
        <InLanguage korean={this.#isKorean}>
          <WithPicture of={this}>{view(this)}</WithPicture>
        </InLanguage>,
      );
    };
    readonly #observer = new MutationObserver(this.#render);

    connectedCallback(): void {
      // A document with no window, such as a parsed one, shows nothing.
      if (!this.ownerDocument.defaultView) return;
      const shadow = this.shadowRoot ?? this.attachShadow({ mode: "open", slotAssignment: "manual" });
      const sheet = sheetFor(this.ownerDocument, styles);
      // An exercise's editor adds a sheet of its own, which must outlast a move.
      if (!shadow.adoptedStyleSheets.includes(sheet)) shadow.adoptedStyleSheets = [sheet];
      this.#root ??= createRoot(shadow);
      this.#observer.observe(this, { attributes: true, characterData: true, childList: true, subtree: true });
      this.#unwatch = watchHostStyle(this, () => isKorean(this) !== this.#isKorean && this.#render());
      this.#render();
    }

    disconnectedCallback(): void {
      this.#unwatch?.();
      // An element that is only being moved is back by then, with the reader's edits.
      queueMicrotask(() => this.isConnected || this.#unmount());
    }

    /** All that it watches belongs to the old document, so it starts afresh. */
    adoptedCallback(): void {
      this.#unmount();
    }

    #unmount(): void {
      this.#observer.disconnect();
      this.#root?.unmount();
      this.#root = null;
    }
  };
}

/** A part only holds attributes, which its figure reads. */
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

const lessonView = lateView(async () => (await import("./lessonFrom.tsx")).lessonFrom);
const pageView = lateView(async () => (await import("./lessonPageFrom.tsx")).lessonPageFrom);
const liveView = lateView(async () => (await import("./liveFigureFrom.tsx")).liveFigureFrom);
const exerciseView = lateView(async () => (await import("./exerciseFrom.tsx")).exerciseFrom);

export function defineElements(styles: Styles): void {
  if (!globalThis.customElements || customElements.get("tangency-figure")) return;
  for (const tag of PART_TAGS) customElements.define(tag, partElement());
  customElements.define("tangency-figure", reactElement(figureFrom, styles));
  customElements.define("tangency-lesson", reactElement(lessonView, styles));
  customElements.define("tangency-lesson-page", reactElement(pageView, styles));
  customElements.define("tangency-live-figure", reactElement(liveView, styles));
  customElements.define("tangency-exercise", reactElement(exerciseView, styles));
}
