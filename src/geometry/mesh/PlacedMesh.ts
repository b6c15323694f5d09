import { tuple } from "../fields.ts";
import { TOLERANCE } from "../precision.ts";
import type { OBB, Triangle, TriangleMesh } from "../shapes.ts";
import { reachOf } from "../tree/bounds.ts";
import { NO_LIMIT, search, type Bound } from "../tree/search.ts";
import { along, dot, maxAbs, scale, sub, type Vec3 } from "../vector.ts";
import { treeOf, type MeshTree } from "./MeshTree.ts";

/** How a query rules out parts of a mesh: by a node's box, and perhaps by a quick look at one triangle. */
export interface Probe {
  readonly node: Bound;
  readonly rulesOut?: (triangle: number, limit: number) => boolean;
}

/**
 * A mesh with its tree. A query is taken into the mesh's own frame to choose triangles. Those are then taken out into
 * the world and asked as any triangle is, so a corner that two share is one point, and nothing slips between them.
 */
export class PlacedMesh {
  readonly mesh: TriangleMesh;
  readonly tree: MeshTree;

  constructor(mesh: TriangleMesh) {
    this.mesh = mesh;
    this.tree = treeOf(mesh);
  }

  get size(): number {
    return Math.max(this.tree.extent, maxAbs(this.mesh.position));
  }

  /** Bounds are lowered by this. It is more than twice the tolerance of any triangle with a shape of this size. */
  slackWith(size: number): number {
    return 8 * TOLERANCE * Math.max(this.size, size);
  }

  directionIn(direction: Vec3): Vec3 {
    const { axes } = this.mesh;
    return [dot(direction, axes[0]), dot(direction, axes[1]), dot(direction, axes[2])];
  }

  pointIn(p: Vec3): Vec3 {
    return this.directionIn(sub(p, this.mesh.position));
  }

  // prettier-ignore
  pointOut(x: number, y: number, z: number): Vec3 {
    const { axes, position } = this.mesh, u = axes[0], v = axes[1], w = axes[2];
    return tuple(
      x * u[0] + y * v[0] + z * w[0] + position[0],
      x * u[1] + y * v[1] + z * w[1] + position[1],
      x * u[2] + y * v[2] + z * w[2] + position[2],
    );
  }

  /** In the world. Triangle i has the corners 3i, 3i + 1 and 3i + 2. */
  corner(corner: number): Vec3 {
    const { vertices, indices } = this.mesh;
    const at = 3 * indices[corner]!;
    return this.pointOut(vertices[at]!, vertices[at + 1]!, vertices[at + 2]!);
  }

  triangle(index: number): Triangle {
    const first = 3 * index;
    return { kind: "triangle", a: this.corner(first), b: this.corner(first + 1), c: this.corner(first + 2) };
  }

  /** Visits the triangles that a probe cannot rule out. `visit` returns the new limit, as in `search`. */
  search(probe: Probe, limit: number, visit: (index: number) => number): void {
    const { tree } = this;
    search(tree, probe.node, limit, (leaf) => {
      for (let i = tree.first(leaf); i < tree.end(leaf) && limit > -Infinity; i++) {
        const index = tree.triangles[i]!;
        if (!probe.rulesOut?.(index, limit)) limit = visit(index);
      }
      return limit;
    });
  }

  /** A corner that is furthest along `direction`. */
  support(direction: Vec3): Vec3 {
    const { vertices, indices } = this.mesh;
    const [x, y, z] = this.directionIn(direction);
    let [best, most] = [0, -Infinity];
    // A node that can only tie is ruled out too, or a level floor would be read whole.
    const node = (box: number): number => {
      const reach = reachOf(this.tree, box, x, y, z);
      return reach > most ? -reach : Infinity;
    };
    this.search({ node }, NO_LIMIT, (index) => {
      for (let corner = 3 * index; corner < 3 * index + 3; corner++) {
        const at = 3 * indices[corner]!;
        const height = x * vertices[at]! + y * vertices[at + 1]! + z * vertices[at + 2]!;
        if (height > most) [best, most] = [corner, height];
      }
      return -most;
    });
    return this.corner(best);
  }

  /** The middle of a node's box, in the world. */
  center(node: number): Vec3 {
    const { sides } = this.tree;
    const at = 6 * node;
    return this.pointOut(
      (sides[at]! + sides[at + 3]!) / 2,
      (sides[at + 1]! + sides[at + 4]!) / 2,
      (sides[at + 2]! + sides[at + 5]!) / 2,
    );
  }

  /** The root's box in the world, widened by the slack. */
  box(): OBB {
    const { min, max } = this.tree.box(this.tree.root);
    const { quaternion, axes } = this.mesh;
    const halfSize = along(scale(sub(max, min), 0.5), [1, 1, 1], this.slackWith(0));
    return { kind: "obb", center: this.center(this.tree.root), halfSize, quaternion, axes };
  }

  /** Half the length of a node's shadow on an axis in the world. */
  radius(node: number, axis: Vec3): number {
    const { sides } = this.tree;
    let sum = 0;
    for (let i = 0; i < 3; i++)
      sum += Math.abs(dot(axis, this.mesh.axes[i]!)) * (sides[6 * node + i + 3]! - sides[6 * node + i]!);
    return sum / 2;
  }

  /** The greatest p · axis over a node's box. */
  reach(node: number, axis: Vec3): number {
    return dot(this.center(node), axis) + this.radius(node, axis);
  }
}
