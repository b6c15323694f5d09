/** Hands the reader a file. */
export function download(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Some browsers begin to read the file only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function drawLabel(context: CanvasRenderingContext2D, label: HTMLElement): void {
  const { x, y, width, height } = label.getBoundingClientRect();
  context.fillStyle = getComputedStyle(label).backgroundColor;
  context.fillRect(x, y, width, height);
  for (const part of label.querySelectorAll("*:not(annotation)")) {
    const { color, fontWeight, fontSize, fontFamily } = getComputedStyle(part);
    const slant =
      part.localName === "mi" && part.textContent?.length === 1 && !part.hasAttribute("mathvariant");
    const font = `${slant ? "italic " : ""}${fontWeight} ${fontSize} ${fontFamily}`;
    Object.assign(context, { fillStyle: color, strokeStyle: color, font, textBaseline: "middle" });
    if (part.firstChild instanceof Text) {
      for (const line of linesOf(part)) context.fillText(line.text, line.x, line.y);
    }
    drawRule(context, part);
  }
}

/** The bar of a fraction and the sign of a root are no text. */
function drawRule(context: CanvasRenderingContext2D, part: Element): void {
  if (part.localName !== "mfrac" && part.localName !== "msqrt") return;
  const { left, right, top, bottom } = part.getBoundingClientRect();
  const [first, second] = [...part.children].map((child) => child.getBoundingClientRect());
  if (!first) return;
  const bar = (first.bottom + (second?.top ?? 0)) / 2;
  const rule =
    part.localName === "mfrac"
      ? `M${left} ${bar}H${right}`
      : `M${left + 1} ${(top + bottom) / 2}L${(left + first.left) / 2} ${bottom}L${first.left} ${top + 1}H${right}`;
  context.stroke(new Path2D(rule));
}

/** A label's text as the browser has wrapped it. */
function linesOf({ firstChild: node }: Element): { text: string; x: number; y: number }[] {
  const lines = new Map<number, { text: string; x: number; y: number }>();
  const range = document.createRange();
  let offset = 0;
  for (const character of node?.textContent ?? "") {
    range.setStart(node!, offset);
    range.setEnd(node!, (offset += character.length));
    const { x, y, height } = range.getBoundingClientRect();
    const line = lines.get(y) ?? { text: "", x, y: y + height / 2 };
    lines.set(y, { ...line, text: line.text + character, x: Math.min(x, line.x) });
  }
  return [...lines.values()];
}

/** Saves a figure's picture as a PNG, with its background and its labels. */
export function savePicture(canvas: HTMLCanvasElement, view: HTMLElement): void {
  const copy = Object.assign(document.createElement("canvas"), {
    width: canvas.width,
    height: canvas.height,
  });
  const context = copy.getContext("2d")!;
  context.fillStyle = getComputedStyle(view).backgroundColor;
  context.fillRect(0, 0, copy.width, copy.height);
  context.drawImage(canvas, 0, 0);
  const origin = canvas.getBoundingClientRect();
  context.scale(copy.width / origin.width, copy.height / origin.height);
  context.translate(-origin.x, -origin.y);
  for (const label of view.querySelectorAll<HTMLElement>(".tangency-label")) {
    if (label.style.visibility !== "hidden") drawLabel(context, label);
  }
  copy.toBlob((blob) => blob && download(blob, "figure.png"));
}
