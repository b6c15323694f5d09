import { element, moveTo } from "./dom.ts";
import { placeLabels, type Rect } from "./labelLayout.ts";
import type { LabelText } from "./painter.ts";
import type { Picture } from "./picture.ts";
import type { ProblemList } from "./ProblemList.ts";
import type { Pixel } from "./Projection.ts";
import { isThemeColor } from "./tones.ts";

interface Label {
  readonly element: HTMLElement;
  readonly content: HTMLElement;
  /** Its text, after a letter for the sort of text. */
  key: string;
  color: string;
}

const MOST_SIZES = 1000;

const keyOf = (text: LabelText): string =>
  typeof text === "string" ? `p${text}` : "tex" in text ? `t${text.tex}` : `q${text.text}`;

/** Figures are tabular, so a number that changes in a drag keeps its size, and its element. */
const patternOf = (key: string): string => key.replace(/\d/g, "0");

/** The labels over one canvas. From frame to frame it changes only what differs. */
export class Labels {
  readonly #root: HTMLElement;
  readonly #problems: ProblemList;
  readonly #redraw: () => void;
  readonly #sizes = new Map<string, Pixel>();
  #labels: Label[] = [];
  #measuredAt = 0;

  constructor(root: HTMLElement, problems: ProblemList, redraw: () => void) {
    this.#root = root;
    this.#problems = problems;
    this.#redraw = redraw;
  }

  show(picture: Picture, taken: readonly Rect[]): void {
    const { view } = picture;
    this.#reuseFor(picture.labels);
    // A label wraps at a share of the picture's width.
    if (this.#measuredAt !== view.width || this.#sizes.size > MOST_SIZES) this.#sizes.clear();
    this.#measuredAt = view.width;
    // All are measured before any is moved, so that the browser lays the page out once at most.
    const sizes = this.#labels.map((label) => this.#sizeOf(label));
    placeLabels(picture, sizes, taken).forEach((rect, i) =>
      moveTo(this.#labels[i]!.element, rect && [rect.x, rect.y]),
    );
  }

  #reuseFor(requests: Picture["labels"]): void {
    const spare = new Map<string, Label[]>();
    for (const label of this.#labels) {
      const pattern = patternOf(label.key);
      spare.set(pattern, [...(spare.get(pattern) ?? []), label]);
    }
    const kept = requests.map(({ text }) => spare.get(patternOf(keyOf(text)))?.shift());
    const unused = [...spare.values()].flat();
    this.#labels = requests.map(({ text, color, lang }, i) => {
      const label = kept[i] ?? this.#create(text);
      if (label.key !== keyOf(text)) this.#write(label, text);
      if (!lang) label.element.removeAttribute("lang");
      else if (label.element.lang !== lang) label.element.lang = lang;
      if (label.color === color) return label;
      label.color = label.element.style.color = color;
      // Colour alone need not tell shapes apart, but a pale custom one must not make its label unreadable.
      label.element.toggleAttribute("data-custom", !isThemeColor(color));
      return label;
    });
    for (const label of unused) {
      label.element.remove();
      this.#problems.report(label, null);
    }
  }

  #create(text: LabelText): Label {
    const [isMaths, isQuiet] = typeof text === "string" ? [false, false] : ["tex" in text, "quiet" in text];
    const box = element("div", "tangency-label");
    const content = box.appendChild(element("span", isMaths ? "tangency-formula" : ""));
    box.toggleAttribute("data-quiet", isQuiet);
    if (!isMaths) content.append("");
    moveTo(box, null);
    this.#root.append(box);
    return { element: box, content, key: "", color: "" };
  }

  #write(label: Label, text: LabelText): void {
    label.key = keyOf(text);
    if (typeof text === "string" || "text" in text) {
      label.content.firstChild!.nodeValue = label.key.slice(1);
      return;
    }
    const typesetting = text.typesetter.typeset(label.content, text.tex);
    const late = !label.content.hasChildNodes();
    void typesetting.then((problem) => {
      if (label.element.isConnected) this.#problems.report(label, problem && `A label's tex: ${problem}`);
      if (late) this.#redraw();
    });
  }

  /** `null` while its maths is loading, or its tab is closed. */
  #sizeOf({ element: box, content, key, color }: Label): Pixel | null {
    if (!content.hasChildNodes()) return null;
    const sizeKey = `${isThemeColor(color)} ${patternOf(key)}`;
    const size = this.#sizes.get(sizeKey) ?? [box.offsetWidth, box.offsetHeight];
    if (size[0] === 0) return null;
    this.#sizes.set(sizeKey, size);
    return size;
  }
}
