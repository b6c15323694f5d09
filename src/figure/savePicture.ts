/** Hands the reader a file. */
export function download(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Some browsers begin to read the file only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function drawLabel(context: CanvasRenderingContext2D, label: HTMLElement, origin: DOMRect): void {
  const { x, y, width, height } = label.getBoundingClientRect();
  const text = label.firstElementChild ?? label;
  const { color, fontWeight, fontSize, fontFamily } = getComputedStyle(text);
  context.fillStyle = getComputedStyle(label).backgroundColor;
  context.fillRect(x - origin.x, y - origin.y, width, height);
  Object.assign(context, {
    fillStyle: color,
    font: `${fontWeight} ${fontSize} ${fontFamily}`,
    textBaseline: "middle",
  });
  for (const line of linesOf(text)) context.fillText(line.text, line.x - origin.x, line.y - origin.y);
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
  for (const label of view.querySelectorAll<HTMLElement>(".tangency-label")) {
    if (label.style.visibility !== "hidden") drawLabel(context, label, origin);
  }
  copy.toBlob((blob) => blob && download(blob, "figure.png"));
}
