import { element, moveTo } from "./dom.ts";
import { placeLabel, type LabelSpot, type Rect, type ScreenLine } from "./labelLayout.ts";
import type { Pixel, Projection } from "./Projection.ts";
import { isThemeColor } from "./tones.ts";

export interface LabelRequest {
  readonly text: string;
  readonly color: string;
  readonly spot: LabelSpot;
}

interface Label {
  readonly element: HTMLElement;
  readonly content: Text;
  color: string;
}

/** Past this many, a picture is all labels, and placing each against the rest would stall a drag. */
export const MOST_LABELS = 200;
const MOST_SIZES = 1000;

/** Figures are tabular, so a number that changes in a drag keeps its size, and its element. */
const patternOf = (text: string): string => text.replace(/\d/g, "0");

/** The labels over one canvas. From frame to frame it changes only what differs. */
export class Labels {
  readonly #root: HTMLElement;
  readonly #sizes = new Map<string, Pixel>();
  #labels: Label[] = [];
  #measuredAt = 0;

  constructor(root: HTMLElement) {
    this.#root = root;
  }

  show(
    requests: readonly LabelRequest[],
    taken: Rect[],
    lines: readonly ScreenLine[],
    view: Projection,
  ): void {
    this.#write(requests);
    // A label wraps at a share of the picture's width.
    if (this.#measuredAt !== view.width || this.#sizes.size > MOST_SIZES) this.#sizes.clear();
    this.#measuredAt = view.width;
    // All are measured before any is moved, so that the browser lays the page out once at most.
    const sizes = this.#labels.map((label) => this.#sizeOf(label));
    requests.forEach(({ spot }, i) => {
      const rect = placeLabel(spot, sizes[i]!, taken, lines, view);
      moveTo(this.#labels[i]!.element, rect && [rect.x, rect.y]);
      if (rect) taken.push(rect);
    });
  }

  #write(requests: readonly LabelRequest[]): void {
    const spare = new Map<string, Label[]>();
    for (const label of this.#labels) {
      const pattern = patternOf(label.content.data);
      spare.set(pattern, [...(spare.get(pattern) ?? []), label]);
    }
    const kept = requests.map(({ text }) => spare.get(patternOf(text))?.shift());
    const unused = [...spare.values()].flat();
    this.#labels = requests.map(({ text, color }, i) => {
      const label = kept[i] ?? unused.pop() ?? this.#create();
      if (label.content.data !== text) label.content.data = text;
      if (label.color === color) return label;
      label.color = label.element.style.color = color;
      // Colour alone need not tell shapes apart, but a pale custom one must not make its label unreadable.
      label.element.toggleAttribute("data-custom", !isThemeColor(color));
      return label;
    });
    for (const label of unused) label.element.remove();
  }

  #create(): Label {
    const label = { element: element("div", "tangency-label"), content: new Text(), color: "" };
    label.element.appendChild(element("span", "")).append(label.content);
    moveTo(label.element, null);
    this.#root.append(label.element);
    return label;
  }

  #sizeOf({ element: box, content, color }: Label): Pixel {
    const key = `${isThemeColor(color)} ${patternOf(content.data)}`;
    const size = this.#sizes.get(key) ?? [box.offsetWidth, box.offsetHeight];
    // In a closed tab it has no size yet.
    if (size[0] > 0) this.#sizes.set(key, size);
    return size;
  }
}
