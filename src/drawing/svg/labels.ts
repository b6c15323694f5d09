import { placeLabels, type Rect } from "../labelLayout.ts";
import type { Run } from "../painter.ts";
import type { Label, Picture } from "../picture.ts";
import type { Pixel } from "../Projection.ts";
import { isThemeColor, TONES } from "../tones.ts";
import { fillData, strokeData } from "./pathData.ts";
import { BACKGROUND, SCRIPT_SIZE, type Path, type Text } from "./sheet.ts";

// With no page there is nothing to measure text with, so these widths, in ems, err on the wide side of Arial's bold.
const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/[\p{M}\u200b-\u200d]/u, 0],
  [/[ \u00a0\u2009ijlI.,'′|/]/, 0.29],
  [/[ft:;!()[\]r-]/, 0.37],
  [/[\d_$#a-ceksvxyz]/, 0.56],
  [/[mwMW%@…—→←]/, 0.95],
  [/[A-ZΑ-Ω&]/, 0.74],
  [/[\0-\u2bff]/, 0.62],
];

const emsOf = (text: string): number =>
  Array.from(text).reduce((sum, letter) => sum + (WIDTHS.find(([kind]) => kind.test(letter))?.[1] ?? 1.1), 0);

const LINE_HEIGHT = 1.3;

/** Breaks between words, and within one that is too long by itself. */
function wrapped(text: string, mostEms: number): string[] {
  const lines = [""];
  const pieces = text
    .trim()
    .split(/\s+/)
    .flatMap((word) => (emsOf(word) > mostEms ? [" ", ...Array.from(word)] : [` ${word}`]));
  for (const piece of pieces) {
    if (lines.at(-1) && emsOf(lines.at(-1) + piece) > mostEms) lines.push("");
    lines.push((lines.pop() + piece).trimStart());
  }
  return lines;
}

interface Block {
  readonly lines: readonly (readonly Run[])[];
  readonly size: number;
  readonly isMaths: boolean;
  readonly isQuiet: boolean;
}

/** The sizes are those of overlay.css. `null` while its maths is loading. */
function blockOf({ text }: Label, pictureWidth: number): Block | null {
  if (typeof text === "string") {
    const lines = wrapped(text, Math.min(18, (0.7 * pictureWidth) / 14));
    return {
      lines: lines.map((line) => [{ text: line, bold: true }]),
      size: 14,
      isMaths: false,
      isQuiet: false,
    };
  }
  if ("quiet" in text) return { lines: [[{ text: text.text }]], size: 12, isMaths: false, isQuiet: true };
  const runs = text.typesetter.runsOf(text.tex);
  return runs && { lines: [runs], size: 18, isMaths: true, isQuiet: false };
}

const widthOf = (runs: readonly Run[], { size, isMaths }: Block): number =>
  runs.reduce((sum, { text, rise }) => sum + emsOf(text) * (rise ? SCRIPT_SIZE : 1), 0) *
  size *
  (isMaths ? 0.92 : 1);

const sizeOf = (block: Block): Pixel => [
  Math.max(...block.lines.map((runs) => widthOf(runs, block))) + (block.isQuiet ? 4 : 8),
  block.lines.length * LINE_HEIGHT * block.size,
];

/** The labels that find a place, and the patches that clear the picture behind them. */
export function paintLabels(picture: Picture, reserved: readonly Rect[]): { patches: Path[]; texts: Text[] } {
  const blocks = picture.labels.map((label) => blockOf(label, picture.view.width));
  const places = placeLabels(
    picture,
    blocks.map((block) => block && sizeOf(block)),
    reserved,
  );
  const [behind, underlines, texts]: [Pixel[][], Path[], Text[]] = [[], [], []];
  picture.labels.forEach(({ color, lang }, i) => {
    const [block, rect] = [blocks[i], places[i]];
    if (!block || !rect) return;
    const { size, isMaths } = block;
    const [left, top, right, bottom] = [rect.x, rect.y, rect.x + rect.width, rect.y + rect.height];
    if (!block.isQuiet)
      behind.push([
        [left, top],
        [right, top],
        [right, bottom],
        [left, bottom],
      ]);
    // A colour of the author's may be too pale for text.
    const isOwn = !isThemeColor(color);
    if (isOwn)
      underlines.push({
        d: strokeData([
          [
            [left + 2, bottom],
            [right - 2, bottom],
          ],
        ]),
        color,
        opacity: 1,
        width: 2,
      });
    block.lines.forEach((runs, line) => {
      const at = [(left + right) / 2, top + (LINE_HEIGHT * line + (isMaths ? 0.9 : 1)) * size] as const;
      texts.push({
        runs,
        at,
        width: widthOf(runs, block),
        size,
        color: isOwn ? TONES.ink : color,
        isMaths,
        lang,
      });
    });
  });
  const patch = { d: fillData(behind), color: BACKGROUND, opacity: 0.82 };
  return { patches: [...(behind.length > 0 ? [patch] : []), ...underlines], texts };
}
