import { bySupport } from "../contact/bySupport.ts";
import { convexContact } from "../contact/convex.ts";
import { patchOf } from "../contact/patch.ts";
import { topAmong, type Core, type Supported } from "../core/core.ts";
import { coreOf } from "../core/coreOf.ts";
import { TOLERANCE } from "../precision.ts";
import type { Bounded, Triangle, TriangleMesh } from "../shapes.ts";
import { advance } from "../sweep/advance.ts";
import { translated } from "../translate.ts";
import { gapToPlane } from "../tree/bounds.ts";
import { closestOnTriangle, normalOf } from "../triangle.ts";
import { along, distance, dot, greatest, heightAbove, negate, scale, type Vec3 } from "../vector.ts";
import { tiltOf } from "./Best.ts";
import { A_CONTACT, type Spend } from "./budget.ts";
import { PlacedMesh, type Probe } from "./PlacedMesh.ts";
import { ballProbe, distanceProbe } from "./probes.ts";

/** A bend of fewer radians is flat. Single precision bends a slanted floor of small triangles by a tenth of it. */
export const FLAT = 1e-3;

/** A triangle of the mesh, in the world. */
export type Part = Triangle & { readonly index: number };

/** A plane through a point of the mesh, whose normal points to the shape's side. */
export interface Wall {
  readonly normal: Vec3;
  readonly point: Vec3;
}

/** The shape is `distance` ahead of the wall, whose point lies on `part`. */
export interface Push extends Wall {
  readonly distance: number;
  readonly part: Part;
}

const cornersOf = ({ a, b, c }: Triangle): Vec3[] => [a, b, c];

/** The hull of some points, which is never built. */
const cloudOf = (points: readonly Vec3[]): Supported => ({
  support: (direction) => greatest(points, (p) => dot(p, direction)),
  top: (direction, depth) => topAmong(points, direction, depth),
  ball: () => ({ center: points[0]!, radius: Infinity }),
});

/** The part of a mesh that is round a shape, and the ways in which it could push that shape out. */
export class Vicinity {
  readonly core: Core;
  readonly tolerance: number;
  readonly spend: Spend;
  readonly #placed: PlacedMesh;
  readonly #shape: Bounded;
  readonly #size: number;

  constructor(mesh: TriangleMesh, shape: Bounded, spend: Spend) {
    this.#placed = new PlacedMesh(mesh);
    this.#shape = shape;
    this.core = coreOf(shape);
    this.#size = Math.max(this.core.size, this.#placed.size);
    this.tolerance = TOLERANCE * this.#size;
    this.spend = spend;
  }

  /** Every triangle within `reach` of the shape, and a few more. */
  near(reach: number): Part[] {
    return this.#gather(distanceProbe(this.#placed, this.#shape), reach);
  }

  /** Those of them that lie in the wall. */
  nearIn(wall: Wall, reach: number): Part[] {
    const placed = this.#placed;
    const probe = distanceProbe(placed, this.#shape);
    const normal = placed.directionIn(wall.normal);
    const gapTo = gapToPlane(placed.tree, normal, dot(normal, placed.pointIn(wall.point)), this.tolerance);
    const leeway = FLAT * (2 * this.core.ball().radius + reach);
    const node: Probe["node"] = (at, limit) => (gapTo(at, limit) > leeway ? Infinity : probe.node(at, limit));
    return this.#gather({ node }, reach).filter((part) => this.liesIn(wall, part));
  }

  /** Whether no corner is ahead of the wall by more than the angle `bend`, as seen from its point. */
  isBehind({ normal, point }: Wall, part: Triangle, bend = FLAT): boolean {
    this.spend(1);
    const isBack = (p: Vec3): boolean => {
      const height = heightAbove(p, point, normal) - 4 * this.tolerance;
      return height <= 0 || height <= bend * distance(p, point);
    };
    return isBack(part.a) && isBack(part.b) && isBack(part.c);
  }

  liesIn({ normal, point }: Wall, part: Triangle, bend = FLAT): boolean {
    return (
      this.isBehind({ normal, point }, part, bend) &&
      this.isBehind({ normal: negate(normal), point }, part, bend)
    );
  }

  /** The contact of one triangle, as if there were no other. */
  pushOf(part: Part): Push {
    this.spend(A_CONTACT);
    const { normal, pointA, distance } = convexContact(part, this.#shape);
    return { normal, point: pointA, distance, part };
  }

  /** Whether a push comes from a face, or from an edge or a corner that stands out: no neighbour is ahead of it. */
  isFree(push: Push): boolean {
    return (
      tiltOf(push.part, push.normal) <= FLAT || this.at(push.point).every((part) => this.isBehind(push, part))
    );
  }

  /** The shortest way out of the hull of some triangles, if the mesh itself is what pushes there. */
  pushOfAll(parts: readonly Part[]): Push | null {
    this.spend(A_CONTACT + 10 * parts.length);
    const cloud = cloudOf(parts.flatMap(cornersOf));
    const { gap, normal, onA } = bySupport(cloud, this.core, this.#size);
    // The middle of the patch may be over a hole.
    for (const point of [onA, ...patchOf(cloud, this.core, normal, this.tolerance)]) {
      const around = this.at(point);
      if (around.length === 0) continue;
      const push = { normal, point, distance: gap - this.core.radius, part: around[0]! };
      return around.every((part) => this.isBehind(push, part)) ? push : null;
    }
    return null;
  }

  /** The push of a triangle's whole plane, to the side that needs the shorter move; `null` if it has no plane. */
  pushOfPlane({ part, point }: Push): Push | null {
    const normal = normalOf(part);
    if (!normal) return null;
    const sides = [normal, negate(normal)].map((side) => {
      const lowest = heightAbove(this.core.support(negate(side)), point, side);
      return { normal: side, point, distance: lowest - this.core.radius, part };
    });
    return greatest(sides, (side) => side.distance);
  }

  /** The part of a plane's push that it takes to clear some triangles in it. Each is slid back to the shape. */
  pushWithin(plane: Push, parts: readonly Part[]): Push {
    const { normal } = plane;
    const way = 1000 * this.tolerance - 2 * plane.distance;
    const pushes = parts.map((part) => {
      this.spend(A_CONTACT);
      const start = coreOf(translated(part, normal, -way));
      const hit = advance(start, this.core, scale(normal, way), this.#size + way);
      if (!hit || hit === "start") return { ...plane, distance: Infinity };
      const gap = (hit.time - 1) * way;
      return { normal, point: along(hit.point, normal, -gap), distance: gap, part };
    });
    const deepest = greatest(pushes, (push) => -push.distance);
    return deepest.distance < 0 ? deepest : { ...plane, distance: 0 };
  }

  /** The triangles that hold a point. */
  at(point: Vec3, reach = 8 * this.tolerance): Part[] {
    const holds = (part: Part): boolean => distance(closestOnTriangle(part, point), point) <= reach;
    return this.#gather(ballProbe(this.#placed, point, 0), reach).filter(holds);
  }

  #gather(probe: Probe, reach: number): Part[] {
    const parts: Part[] = [];
    this.spend(A_CONTACT);
    this.#placed.search(probe, reach, (index) => {
      this.spend(10);
      const { kind, a, b, c } = this.#placed.triangle(index);
      parts.push({ kind, a, b, c, index });
      return reach;
    });
    return parts;
  }
}
