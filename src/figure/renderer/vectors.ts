// What a live figure does with the vector painter: it draws without WebGL, prints and saves. Loaded on demand.
import { element } from "../../drawing/dom.ts";
import type { Face, Picture, Stroke } from "../../drawing/picture.ts";
import type { Stage } from "../../drawing/Stage.ts";
import { inlineSvg, svgDocument } from "../../drawing/svg/markup.ts";
import { paintOnCanvas } from "../../drawing/svg/onCanvas.ts";
import { paint } from "../../drawing/svg/paint.ts";
import { BACKGROUND, type Sheet } from "../../drawing/svg/sheet.ts";
import { download } from "../../files/download.ts";

interface Source {
  readonly stage: Stage | null;
  /** A picture by WebGL, if the scene holds an author's own meshes, which only that can draw. */
  bitmapOfMeshes(scale: number): HTMLCanvasElement | null;
}

interface Layers {
  readonly picture: Picture;
  readonly sheet: Sheet;
  readonly bitmap: HTMLCanvasElement | null;
  readonly scale: number;
}

/** 300 pixels to the inch, where a CSS pixel is a 96th of one. */
const PRINT_SCALE = 300 / 96;
/** Every WebGL and canvas can make a picture this large. */
const MOST_PIXELS = 4096;
/** About the width of a printed page. */
const PAGE_PIXELS = 700;

/** The labels stay in the overlay. */
export const liveSvg = (stage: Stage): string => inlineSvg(paint({ ...stage.picture(), labels: [] }));

/** The picture as vectors, over a bitmap where it must have one. */
function layersOf(source: Source): Layers {
  const { width, height } = source.stage!.projection();
  const scale = Math.min(PRINT_SCALE, MOST_PIXELS / Math.max(width, height));
  const bitmap = source.bitmapOfMeshes(scale);
  const picture = source.stage!.picture();
  return { picture, sheet: paint(bitmap ? { ...picture, faces: [], strokes: [] } : picture), bitmap, scale };
}

/** A wide screen leaves the sides empty. On paper they would only make the rest small. */
function usedWidth(picture: Picture, view: Element): number {
  const endsSomewhere = ({ style }: Face | Stroke): boolean =>
    style.layer !== "ground" && style.fadeFrom === undefined;
  const [faces, strokes] = [picture.faces.filter(endsSomewhere), picture.strokes.filter(endsSomewhere)];
  const probe = view.appendChild(element("div", ""));
  probe.innerHTML = inlineSvg(paint({ ...picture, faces, strokes }));
  const { x, width } = probe.querySelector("svg")!.getBBox();
  probe.remove();
  const middle = picture.view.width / 2;
  return 2 * Math.min(middle, Math.max(PAGE_PIXELS / 2, 1.05 * Math.max(middle - x, x + width - middle)));
}

/** Puts the picture for paper into the view, and returns it. */
export function showForPrint(source: Source, view: Element): HTMLElement {
  const { picture, sheet, bitmap } = layersOf(source);
  const width = bitmap ? sheet.width : usedWidth(picture, view);
  const print = view.appendChild(element("div", "tangency-print"));
  print.innerHTML = inlineSvg(sheet, { x: (sheet.width - width) / 2, y: 0, width, height: sheet.height });
  print.prepend(bitmap ?? "");
  print.style.setProperty("--tg-aspect", String(width / sheet.height));
  return print;
}

const hexIn =
  ({ colors }: Stage) =>
  (css: string): string =>
    `#${colors.get(css).getHexString()}`;

/** The first words of the description. */
function fileName(description = ""): string {
  const words = description.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["figure"];
  return words.slice(0, 8).join("-").slice(0, 60);
}

export function saveSvg({ stage }: Source, title: string, description: string | undefined): void {
  const svg = svgDocument(paint(stage!.picture()), title, hexIn(stage!));
  download(new Blob([svg], { type: "image/svg+xml" }), `${fileName(description)}.svg`);
}

export function savePng(source: Source, _title: string, description: string | undefined): void {
  const { sheet, bitmap, scale } = layersOf(source);
  const colorOf = hexIn(source.stage!);
  const canvas = Object.assign(element("canvas", ""), {
    width: scale * sheet.width,
    height: scale * sheet.height,
  });
  const context = canvas.getContext("2d")!;
  context.fillStyle = colorOf(BACKGROUND);
  context.fillRect(0, 0, canvas.width, canvas.height);
  if (bitmap) context.drawImage(bitmap, 0, 0);
  context.scale(scale, scale);
  paintOnCanvas(context, sheet, colorOf);
  canvas.toBlob((blob) => blob && download(blob, `${fileName(description)}.png`));
}
