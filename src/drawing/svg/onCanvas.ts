import type { Run } from "../painter.ts";
import { fontOf, SCRIPT_SIZE, type Sheet } from "./sheet.ts";

/** Lays a sheet down in pixels. To load its SVG as an image would do the same, but a page's policy may forbid that. */
export function paintOnCanvas(
  context: CanvasRenderingContext2D,
  { paths, texts }: Sheet,
  colorOf: (css: string) => string,
): void {
  context.lineJoin = "round";
  for (const { d, color, opacity, width, dashes = [], square } of paths) {
    context.globalAlpha = opacity;
    context.fillStyle = context.strokeStyle = colorOf(color);
    context.lineCap = square ? "butt" : "round";
    context.lineWidth = width ?? 1;
    context.setLineDash([...dashes]);
    if (width) context.stroke(new Path2D(d));
    else context.fill(new Path2D(d));
  }
  context.globalAlpha = 1;
  for (const text of texts) {
    const { runs, at, size } = text;
    /** Chooses the run's font, and gives its width. */
    const take = ({ text: letters, italic, bold, rise }: Run): number => {
      context.font = `${italic ? "italic " : ""}${bold ? "bold " : ""}${size * (rise ? SCRIPT_SIZE : 1)}px ${fontOf(text)}`;
      return context.measureText(letters).width;
    };
    context.fillStyle = colorOf(text.color);
    let x = at[0] - runs.reduce((sum, run) => sum + take(run), 0) / 2;
    for (const run of runs) {
      const [width, y] = [take(run), at[1] - (run.rise ?? 0) * size];
      context.fillText(run.text, x, y);
      if (run.overline) context.fillRect(x, y - 0.85 * size, width, 1);
      x += width;
    }
  }
}
