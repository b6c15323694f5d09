import type { Pixel } from "../Projection.ts";
import { fillData, strokeData, type Line } from "./pathData.ts";
import type { Path } from "./sheet.ts";

type Look = Omit<Path, "d">;

interface Group {
  readonly look: Look;
  readonly lines: Line[];
  readonly polygons: (readonly Pixel[])[];
  depth: number;
}

/** Gathers what looks alike into one path, in the order in which each look first came. */
export class Layer {
  readonly #groups = new Map<string, Group>();

  line(line: Line, look: Look): void {
    this.#group(look, "")?.lines.push(line);
  }

  /** Polygons darken each other only if they are of different `part`s. Deeper ones are laid down first. */
  fill(polygon: readonly Pixel[], look: Look, part: string | number, depth = 0): void {
    const group = polygon.length > 2 ? this.#group(look, part) : undefined;
    if (group) group.depth += (depth - group.depth) / group.polygons.push(polygon);
  }

  /** A line round a polygon, which stays with the fills of that depth. */
  outline(polygon: readonly Pixel[], look: Look, part: string | number, depth = 0): void {
    const group = polygon.length > 1 ? this.#group(look, part) : undefined;
    if (!group) return;
    polygon.forEach((to, i) => group.lines.push([polygon.at(i - 1)!, to]));
    group.depth = depth;
  }

  paths(): Path[] {
    return [...this.#groups.values()]
      .sort((p, q) => q.depth - p.depth)
      .map(({ look, lines, polygons }) => ({
        ...look,
        d: look.width ? strokeData(lines, !look.dashes) : fillData(polygons),
      }))
      .filter(({ d }) => d !== "");
  }

  #group(given: Look, part: string | number): Group | undefined {
    const look = { ...given, opacity: Math.min(1, Math.round(200 * given.opacity) / 200) };
    if (!(look.opacity > 0)) return undefined;
    const key = [part, look.color, look.opacity, look.width, look.dashes, look.square].join();
    if (!this.#groups.has(key)) this.#groups.set(key, { look, lines: [], polygons: [], depth: 0 });
    return this.#groups.get(key);
  }
}
