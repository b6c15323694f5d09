/** Calls back whenever something above `element` may have changed the page's colours. */
export function watchHostStyle(element: Element, onChange: () => void): () => void {
  const observer = new MutationObserver(onChange);
  for (let host = parentOf(element); host; host = parentOf(host))
    observer.observe(host, { attributes: true });
  const stop = new AbortController();
  const { signal } = stop;
  window.matchMedia?.("(prefers-color-scheme: dark)").addEventListener("change", onChange, { signal });
  // A host that fades between its themes has its new text colour only when the fade ends.
  const onFaded = ({ target }: Event): void => {
    if (target instanceof Element && target.contains(element)) onChange();
  };
  document.addEventListener("transitionend", onFaded, { signal });
  return () => {
    observer.disconnect();
    stop.abort();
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
  const marked = root.closest('[data-theme="dark"], [data-theme="light"], .dark');
  if (marked) return marked.getAttribute("data-theme") === "light" ? "light" : "dark";
  // Whatever else a site's switch is called, light text means a dark page.
  const [red, green, blue] = rgbOf(getComputedStyle(parentOf(root) ?? root).color);
  return 0.3 * red + 0.59 * green + 0.11 * blue > 0.6 ? "dark" : "light";
}

function parentOf(element: Element): Element | null {
  return element.parentNode instanceof ShadowRoot ? element.parentNode.host : element.parentElement;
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
