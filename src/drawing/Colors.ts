import { Color, SRGBColorSpace } from "three";
import { element } from "./dom.ts";
import { rgbOf, watchHostStyle } from "./scheme.ts";

// An animated colour prop would otherwise grow the cache for ever.
const MOST_KEPT = 16_384;

const dependsOnPage = (css: string): boolean => /var\(|currentcolor|light-dark/i.test(css);

/** CSS colours, which may name custom properties, as they come out inside one element. */
export class Colors {
  readonly #host: HTMLElement | undefined;
  readonly #known = new Map<string, Color>();
  /** For each colour that depends on the page: a live style that has it, and the value last read. */
  readonly #probes = new Map<HTMLElement, { style: CSSStyleDeclaration; read: string }>();

  /** There is no host where there is no page, as under a test renderer. */
  constructor(host: HTMLElement | undefined) {
    this.#host = host;
  }

  readonly get = (css: string): Color => {
    let color = this.#known.get(css);
    if (color) return color;
    if (this.#known.size > MOST_KEPT) this.#forget();
    this.#known.set(css, (color = this.#resolve(css)));
    return color;
  };

  /** Calls back when the page changes one of the colours, until the returned function is called. */
  watch(onChange: () => void): () => void {
    this.#forget();
    // It only reads, so all figures on a page share one pass over its styles.
    return watchHostStyle(this.#host!, () => {
      if ([...this.#probes.values()].every(({ style, read }) => style.color === read)) return;
      this.#forget();
      onChange();
    });
  }

  #resolve(css: string): Color {
    if (!this.#host) return new Color(dependsOnPage(css) ? "gray" : css);
    const probe = element("span", "tangency-probe");
    probe.style.color = css;
    const style = getComputedStyle(this.#host.appendChild(probe));
    const read = style.color;
    if (dependsOnPage(css)) this.#probes.set(probe, { style, read });
    else probe.remove();
    return new Color().setRGB(...rgbOf(read), SRGBColorSpace);
  }

  #forget(): void {
    for (const probe of this.#probes.keys()) probe.remove();
    this.#probes.clear();
    this.#known.clear();
  }
}
