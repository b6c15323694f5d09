/** An element's parents, up through any shadow roots. */
export function ancestorsOf(element: Element): Element[] {
  const parent = (element.parentNode as ShadowRoot | null)?.host ?? element.parentElement;
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

interface Watcher {
  readonly ancestors: ReadonlySet<Node>;
  readonly onChange: () => void;
}

/** One observer and one set of listeners for all the figures in a document. */
class PageWatch {
  readonly watchers = new Set<Watcher>();
  readonly observer = new MutationObserver((records) => this.#tell(records.map(({ target }) => target)));
  readonly #stop = new AbortController();

  constructor(page: Document) {
    const { signal } = this.#stop;
    const dark = page.defaultView?.matchMedia?.("(prefers-color-scheme: dark)");
    dark?.addEventListener("change", () => this.#tell([page.documentElement]), { signal });
    // A host that fades between its themes has its new text colour only when the fade ends.
    page.addEventListener("transitionend", ({ target }) => this.#tell([target as Node]), { signal });
  }

  stop(): void {
    this.observer.disconnect();
    this.#stop.abort();
  }

  #tell(changed: readonly Node[]): void {
    for (const { ancestors, onChange } of this.watchers) {
      if (changed.some((node) => ancestors.has(node))) onChange();
    }
  }
}

const pages = new WeakMap<Document, PageWatch>();

/**
 * Calls back whenever something above `element` may have changed the page's colours. So that the browser works
 * its styles out once for all figures, `onChange` must write nothing unless it finds a change.
 */
export function watchHostStyle(element: Element, onChange: () => void): () => void {
  const page = element.ownerDocument;
  const watch = pages.get(page) ?? new PageWatch(page);
  const watcher = { ancestors: new Set(ancestorsOf(element)), onChange };
  pages.set(page, watch);
  watch.watchers.add(watcher);
  for (const ancestor of watcher.ancestors) watch.observer.observe(ancestor, { attributes: true });
  return () => {
    if (!watch.watchers.delete(watcher) || watch.watchers.size > 0) return;
    watch.stop();
    pages.delete(page);
  };
}

/** Keeps a theme root's `data-scheme` in step with the page around it. */
export function followHostScheme(root: HTMLElement): () => void {
  const update = (): void => {
    const scheme = hostScheme(root);
    if (root.dataset.scheme !== scheme) root.dataset.scheme = scheme;
  };
  update();
  return watchHostStyle(root, update);
}

function hostScheme(root: Element): string {
  const ancestors = ancestorsOf(root);
  const marked = ancestors.find((each) => each.matches('[data-theme="dark"], [data-theme="light"], .dark'));
  if (marked) return marked.getAttribute("data-theme") === "light" ? "light" : "dark";
  // Whatever else a site's switch is called, light text means a dark page.
  const [red, green, blue] = rgbOf(getComputedStyle(ancestors[0] ?? root).color);
  return 0.3 * red + 0.59 * green + 0.11 * blue > 0.6 ? "dark" : "light";
}

export type Rgb = readonly [number, number, number];

/** sRGB channels from 0 to 1, for a computed colour in any CSS notation. */
export function rgbOf(computed: string): Rgb {
  const [red = 0, green = 0, blue = 0] = computed.startsWith("rgb")
    ? (computed.match(/[\d.]+/g) ?? []).map(Number)
    : paintedPixel(computed);
  return [red / 255, green / 255, blue / 255];
}

function paintedPixel(color: string): Iterable<number> {
  const context = color && document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!context) return [];
  context.fillStyle = color;
  context.fillRect(0, 0, 1, 1);
  return context.getImageData(0, 0, 1, 1).data;
}

export const prefersReducedMotion = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;
