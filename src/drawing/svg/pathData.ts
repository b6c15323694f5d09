import type { Pixel } from "../Projection.ts";

export type Line = readonly [from: Pixel, to: Pixel];

/** Paths have a tenth of a pixel for their unit. */
const rounded = ([x, y]: Pixel): Pixel => [Math.round(10 * x), Math.round(10 * y)];
const keyOf = ([x, y]: Pixel): string => `${x} ${y}`;

function written(points: readonly Pixel[], close: boolean): string {
  const steps = points.slice(1).flatMap(([x, y], i) => [x - points[i]![0], y - points[i]![1]]);
  const numbers = (tenths: readonly number[]): string =>
    tenths
      .map((each) => each / 10)
      .join(" ")
      .replaceAll(/\b0\./g, ".")
      .replaceAll(" -", "-");
  return `M${numbers(points[0]!)}l${numbers(steps)}${close ? "z" : ""}`;
}

/** Where lines lead from each point. */
class Links extends Map<string, { from: Pixel; to: Pixel[] }> {
  link(from: Pixel, to: Pixel): void {
    const key = keyOf(from);
    if (!this.has(key)) this.set(key, { from, to: [] });
    this.get(key)!.to.push(to);
  }

  /** Returns whether there was such a link. */
  unlink(from: Pixel, to: Pixel): boolean {
    const ends = this.get(keyOf(from))?.to ?? [];
    const at = ends.findIndex((end) => end[0] === to[0] && end[1] === to[1]);
    return at >= 0 && ends.splice(at, 1).length > 0;
  }

  /** Follows the lines from end to end, and uses each up. `bothWays` says that each was linked from both its ends. */
  trails(bothWays: boolean): Pixel[][] {
    const found: Pixel[][] = [];
    for (const { from, to } of this.values()) {
      while (to.length > 0) {
        const trail = [from];
        for (let next; (next = this.get(keyOf(trail.at(-1)!))?.to.pop()); trail.push(next))
          if (bothWays) this.unlink(next, trail.at(-1)!);
        found.push(trail);
      }
    }
    return found;
  }
}

/** Lines, joined where they meet. One of no length is a dot. */
export function strokeData(lines: readonly Line[], join = true): string {
  const ends = lines.map(([from, to]): Line => [rounded(from), rounded(to)]);
  if (!join) return ends.map((line) => written(line, false)).join("");
  const links = new Links();
  for (const [from, to] of ends) {
    links.link(from, to);
    links.link(to, from);
  }
  return links
    .trails(true)
    .map((trail) => written(trail, false))
    .join("");
}

/** Twice the area: positive if it runs clockwise on screen. */
export const turningOf = (polygon: readonly Pixel[]): number =>
  polygon.reduce((sum, [x, y], i) => sum + polygon.at(i - 1)![0] * y - polygon.at(i - 1)![1] * x, 0);

/** The union of some polygons. A side that two share is dropped, so that no seam shows there. */
export function fillData(polygons: readonly (readonly Pixel[])[]): string {
  const links = new Links();
  for (const polygon of polygons) {
    const corners = (turningOf(polygon) < 0 ? polygon.toReversed() : polygon).map(rounded);
    corners.forEach((to, i) => {
      const from = corners.at(i - 1)!;
      if (keyOf(from) !== keyOf(to) && !links.unlink(to, from)) links.link(from, to);
    });
  }
  return links
    .trails(false)
    .filter((trail) => trail.length > 3)
    .map((trail) => written(trail.slice(0, -1), true))
    .join("");
}
