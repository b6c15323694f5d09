import { axesOf, boxPoint, cornersOf, edgesOfBox, toBoxFrame, type Box } from "../box.ts";
import type { Edge } from "../triangle.ts";
import { dot, length, maxAbs, negate, sub, type Vec3 } from "../vector.ts";
import { topAmong, type Core, type Face } from "./core.ts";

/** The corners of the faces at −x, +x, −y, +y, −z and +z, anticlockwise from outside. */
// prettier-ignore
const BOX_FACES = [[0, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]];

const clamp = (value: number, limit: number): number => Math.max(-limit, Math.min(limit, value));

/** A box. Along its own axes each coordinate stands alone, so few questions need its corners. */
export class BoxCore implements Core {
  declare readonly box: Box;

  constructor(box: Box) {
    this.box = box;
  }

  get radius(): number {
    return 0;
  }

  get small(): boolean {
    return true;
  }

  get size(): number {
    return Math.max(maxAbs(this.box.center), maxAbs(this.box.halfSize));
  }

  vertices(): Vec3[] {
    return cornersOf(this.box);
  }

  edges(): Edge[] {
    return edgesOfBox(this.box);
  }

  faces(): Face[] {
    const corners = this.vertices();
    return BOX_FACES.map((loop, i) => {
      const axis = axesOf(this.box)[i >> 1]!;
      return { normal: i & 1 ? axis : negate(axis), corners: loop.map((corner) => corners[corner]!) };
    });
  }

  directions(): readonly Vec3[] {
    return axesOf(this.box);
  }

  normals(): readonly Vec3[] {
    return axesOf(this.box);
  }

  support(direction: Vec3): Vec3 {
    const { box } = this;
    const axes = axesOf(box);
    const side = (i: 0 | 1 | 2): number => (dot(axes[i], direction) < 0 ? -box.halfSize[i] : box.halfSize[i]);
    return boxPoint(box, side(0), side(1), side(2));
  }

  top(direction: Vec3, depth: number): Vec3[] {
    return topAmong(this.vertices(), direction, depth);
  }

  // prettier-ignore
  reach(x: number, y: number, z: number): number {
    const { center, halfSize } = this.box;
    const axes = axesOf(this.box), u = axes[0], v = axes[1], w = axes[2];
    return center[0] * x + center[1] * y + center[2] * z + (
      halfSize[0] * Math.abs(u[0] * x + u[1] * y + u[2] * z) +
      halfSize[1] * Math.abs(v[0] * x + v[1] * y + v[2] * z) +
      halfSize[2] * Math.abs(w[0] * x + w[1] * y + w[2] * z)
    );
  }

  /** In the box's own frame, clamp each coordinate to the half size. */
  closest(p: Vec3): Vec3 {
    const { box } = this;
    const local = toBoxFrame(box, sub(p, box.center));
    const x = clamp(local[0], box.halfSize[0]);
    const y = clamp(local[1], box.halfSize[1]);
    const z = clamp(local[2], box.halfSize[2]);
    return x === local[0] && y === local[1] && z === local[2] ? p : boxPoint(box, x, y, z);
  }

  ball(): { center: Vec3; radius: number } {
    return { center: this.box.center, radius: length(this.box.halfSize) };
  }
}
