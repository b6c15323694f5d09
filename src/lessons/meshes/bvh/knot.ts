import type { TriangleMesh } from "../../../geometry/index.ts";
import { along, cross, normalize, sub, type Vec3 } from "../../../vector.ts";
import { fitted } from "../triangles.ts";

const [RINGS, SIDES] = [64, 8];
const THICKNESS = 0.36;

const trefoil = (t: number): Vec3 => [
  Math.sin(t) + 2 * Math.sin(2 * t),
  Math.cos(t) - 2 * Math.cos(2 * t),
  -0.7 * Math.sin(3 * t),
];

function corner(ring: number, side: number): Vec3 {
  const t = (2 * Math.PI * (ring % RINGS)) / RINGS;
  const angle = (2 * Math.PI * (side % SIDES)) / SIDES;
  const ahead = normalize(sub(trefoil(t + 0.01), trefoil(t - 0.01)));
  const out = normalize(cross(ahead, [0, 0, 1]));
  return along(
    along(trefoil(t), out, THICKNESS * Math.cos(angle)),
    cross(ahead, out),
    THICKNESS * Math.sin(angle),
  );
}

function quad(index: number): Vec3[] {
  const [i, j] = [Math.floor(index / SIDES), index % SIDES];
  const [a, b, c, d] = [corner(i, j), corner(i, j + 1), corner(i + 1, j + 1), corner(i + 1, j)];
  return [a, b, c, a, c, d];
}

/** A tube tied in a trefoil, which faces along z. */
export const KNOT: TriangleMesh = fitted(Array.from({ length: RINGS * SIDES }, (_, i) => quad(i)).flat(2))!;
