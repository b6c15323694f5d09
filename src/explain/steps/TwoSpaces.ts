import {
  add,
  along,
  cross,
  dot,
  negate,
  normalize,
  ORIGIN,
  reject,
  sub,
  type Vec3,
} from "../../geometry/vector.ts";
import type { StepContext } from "../context.ts";
import { arrow, dashed, label, point, pointer, polygon, segment, thick } from "../draw.ts";
import type { Mark, Tone } from "../marks.ts";
import { furthest } from "../routines/corners.ts";
import { differenceOutline } from "./differenceOutline.ts";
import { sideBySide } from "./sideBySide.ts";

/** The points whose hull, grown by the radius, is a shape. */
export type Core = readonly [points: readonly Vec3[], radius: number];

/** A point of A − B, with the two points that it is the difference of. */
export interface Corner {
  readonly at: Vec3;
  readonly onA: Vec3;
  readonly onB: Vec3;
}

/** The tone of a search direction. Formulas write it \V{…}, and sentences *d@β*. */
export const SEARCH: Tone = "cornerB";

const subscript = (n: number): string => String(n).replaceAll(/\d/g, (digit) => "₀₁₂₃₄₅₆₇₈₉"[Number(digit)]!);

/** The picture of GJK and EPA: the two shapes, and beside them A − B with its own origin. */
export class TwoSpaces {
  /** What every step shows. */
  readonly backdrop: readonly Mark[];
  readonly radii: readonly [number, number];
  readonly #context: StepContext;
  readonly #anchor: Vec3;
  readonly #size: number;
  readonly #cores: readonly [readonly Vec3[], readonly Vec3[]];
  readonly #corners = new Map<Vec3, Corner>();
  readonly #numbers = new Map<Corner, number>();

  constructor(context: StepContext, [A, radiusA]: Core, [B, radiusB]: Core) {
    const { right, up, normal, words } = context;
    const { corners, faces, edges } = differenceOutline(A, B, normal);
    const grown = (points: readonly Vec3[], r: number): readonly Vec3[] =>
      r === 0 ? points : points.flatMap((p) => [right, up].flatMap((v) => [along(p, v, r), along(p, v, -r)]));
    const radius = radiusA + radiusB;
    const spanned = [...corners, ...grown([ORIGIN], radius)];
    const layout = sideBySide(context, [...grown(A, radiusA), ...grown(B, radiusB)], spanned);
    const { anchor, captions, divider } = layout;
    this.#context = context;
    this.#cores = [A, B];
    this.#anchor = anchor;
    this.#size = layout.size;
    this.radii = [radiusA, radiusB];
    // Without room on its far side, the origin's label would cover the arrows that lead to it.
    const pastOrigin = along(anchor, right, 0.3 * layout.size);
    context.aside = { anchor, points: [...spanned.map(this.place), pastOrigin, ...captions, ...divider] };

    const placed = corners.map(this.place);
    // A flat outline has the same face twice.
    const loops = (faces.length === 2 ? faces.slice(1) : faces).map(({ loop }) =>
      loop.map((i) => placed[i]!),
    );
    const ball: Mark = { kind: "circle", center: anchor, normal: cross(right, up), radius, tone: "muted" };
    const thin: Mark = { kind: "segment", start: divider[0], end: divider[1], tone: "muted", stroke: "thin" };
    this.backdrop = [
      ...loops.map((points): Mark => ({ kind: "polygon", points, tone: "muted", backdrop: true })),
      ...(loops.length > 0 ? [] : edges.map(([i, j]) => segment(placed[i]!, placed[j]!, "muted"))),
      ...(placed.length === 1 ? [point(placed[0]!, "muted")] : []),
      ...(radius > 0 ? [ball] : []),
      ...(normal && layout.areApart ? [thin] : []),
      label(captions[0], "muted", words.twoSpaces.shapes.text()),
      label(captions[1], "muted", "A − B"),
      point(anchor, "cornerA", words.twoSpaces.origin.text()),
    ];
  }

  /** Where a point of the space of A − B is drawn. */
  readonly place = (p: Vec3): Vec3 => add(this.#anchor, p);

  /** Notes where the support point along `d` comes from. The method keeps only the difference. */
  found(at: Vec3, d: Vec3): Corner {
    const corner = { at, onA: furthest(this.#cores[0], d), onB: furthest(this.#cores[1], negate(d)) };
    this.#corners.set(at, corner);
    return corner;
  }

  cornersAt(points: readonly Vec3[]): Corner[] {
    return points.map((at) => this.#corners.get(at)!);
  }

  /** Corners are numbered in the order in which they are first shown. */
  number(corner: Corner): number {
    if (!this.#numbers.has(corner)) this.#numbers.set(corner, this.#numbers.size + 1);
    return this.#numbers.get(corner)!;
  }

  name(corner: Corner): string {
    return `w${subscript(this.number(corner))}`;
  }

  dot(corner: Corner, tone: Tone = "ink"): Mark {
    return point(this.place(corner.at), tone, this.name(corner));
  }

  /** The edge, triangle or tetrahedron between some corners. */
  simplex(corners: readonly Corner[], tone: Tone): Mark[] {
    const points = corners.map(({ at }) => this.place(at));
    if (points.length < 3) return points.slice(1).map((end) => thick(points[0]!, end, tone));
    if (points.length === 3) return [polygon(points, tone)];
    return corners.flatMap((gone, i) => {
      const side = corners.filter((corner) => corner !== gone);
      const edges = points.slice(i + 1).map((end) => segment(points[i]!, end, tone));
      return [this.face(side, sub(side[0]!.at, gone.at), tone), ...edges];
    });
  }

  /** A triangle of a solid, wound so that it can be drawn fainter from behind. */
  face(corners: readonly Corner[], outwards: Vec3, tone: Tone): Mark {
    const [p, q, r] = corners.map(({ at }) => this.place(at)) as [Vec3, Vec3, Vec3];
    const points = dot(cross(sub(q, p), sub(r, p)), outwards) > 0 ? [p, q, r] : [p, r, q];
    return { kind: "polygon", points, tone, backdrop: true };
  }

  /** A search along `d` in both spaces. In A − B, its arrow starts at `from`. */
  search(d: Vec3, name: string, from: Vec3, w: Corner): Mark[] {
    const { normal } = this.#context;
    const way = normalize(normal ? reject(d, normal) : d);
    const reach = 0.2 * this.#size;
    return [
      ...this.#wall(w.onA, way, reach, "a"),
      ...this.#wall(w.onB, way, reach, "b"),
      ...this.#wall(this.place(w.at), way, 1.8 * reach, SEARCH),
      point(w.onA, "a", "a"),
      point(w.onB, "b", "b"),
      this.dot(w, SEARCH),
      pointer(this.place(from), way, reach, SEARCH, name),
      pointer(w.onA, way, reach, SEARCH, name),
      pointer(w.onB, negate(way), reach, SEARCH, `−${name}`),
    ];
  }

  /** A support point with its direction, in A − B alone. */
  furthest(d: Vec3, name: string, w: Corner): Mark[] {
    return [this.dot(w, SEARCH), pointer(this.place(w.at), d, 0.2 * this.#size, SEARCH, name)];
  }

  /** A point of A − B is an arrow from a point of B to one of A. Here is that arrow in both spaces. */
  arrows({ at, onA, onB }: Corner, tone: Tone, text: string): Mark[] {
    return [
      point(onA, "a"),
      point(onB, "b"),
      arrow(onB, onA, tone, text),
      arrow(this.#anchor, this.place(at), tone, text),
    ];
  }

  /** The line that nothing lies beyond. In 3D it would be a plane, which hides more than it shows. */
  #wall(through: Vec3, way: Vec3, reach: number, tone: Tone): Mark[] {
    const side = this.#context.normal && cross(this.#context.normal, way);
    return side ? [dashed(along(through, side, -reach), along(through, side, reach), tone)] : [];
  }
}
