import { EdgesGeometry, WireframeGeometry, type BufferGeometry } from "three";
import type { Posed } from "../geometry/pose.ts";
import { distance, mean, type Vec3 } from "../geometry/vector.ts";
import { geometryOf } from "./batches/geometry.ts";
import type { FaceForm, LineForm } from "./forms.ts";
import { fansOf, outlineOf, perList } from "./outline.ts";

export interface Lines {
  readonly form: LineForm;
  readonly count: number;
}

/** The forms of a hull or a mesh. They are about one unit large, since the GPU has only 7 digits. */
export interface Skin {
  /** Where their origin is in the shape's own frame, and how long their unit is. */
  readonly center: Vec3;
  readonly size: number;
  readonly faces: FaceForm;
  /** Sharp edges and borders, unless they are too many to tell apart. */
  readonly creases: Lines | null;
  /** Every edge, likewise. */
  readonly wires: Lines | null;
}

const CREASE_DEGREES = 50;
const MOST_LINES = 6000;
/** Finding creases takes about a second for every 100,000 triangles. */
const MOST_CREASED = 60_000;

function linesOf(ends: ArrayLike<number>): Lines | null {
  const count = ends.length / 6;
  return count > 0 && count <= MOST_LINES ? { form: { kind: "lines", ends }, count } : null;
}

const endsOf = (lines: BufferGeometry): ArrayLike<number> => lines.getAttribute("position").array;

function build(shape: Posed): Skin {
  const { points } = outlineOf(shape);
  const center = mean(points);
  const size = Math.max(...points.map((p) => distance(p, center))) || 1;
  const { vertices, indices } =
    shape.kind === "hull" ? { vertices: shape.surface.corners.flat(), indices: fansOf(shape).flat() } : shape;
  const numbers = new Float32Array(vertices.length).map((_, i) => (vertices[i]! - center[i % 3]!) / size);
  const faces: FaceForm = { kind: "mesh", vertices: numbers, indices: new Uint32Array(indices) };
  const geometry = geometryOf(faces);
  const wires = (): ArrayLike<number> =>
    shape.kind === "hull"
      ? shape.surface.edges.flat().flatMap((corner) => [...numbers.subarray(3 * corner, 3 * corner + 3)])
      : endsOf(new WireframeGeometry(geometry));
  const triangles = indices.length / 3;
  return {
    center,
    size,
    faces,
    creases: triangles <= MOST_CREASED ? linesOf(endsOf(new EdgesGeometry(geometry, CREASE_DEGREES))) : null,
    wires: triangles <= MOST_LINES ? linesOf(wires()) : null,
  };
}

export const skinOf = perList(build);
