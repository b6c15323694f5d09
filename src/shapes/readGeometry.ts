import type { BufferAttribute, BufferGeometry, InterleavedBufferAttribute } from "three";
import { refuse, ShapeError } from "../geometry/fields.ts";
import { readIndices, readVertices } from "../geometry/lists.ts";

type Attribute = BufferAttribute | InterleavedBufferAttribute;

interface Lists {
  readonly vertices: readonly number[];
  readonly indices: readonly number[];
}

const KIND = "triangleMesh";

/** What was read of each geometry, and the state that it was in. */
const read = new WeakMap<BufferGeometry, { state: readonly unknown[]; lists: Lists }>();

const versionOf = (attribute: Attribute): number =>
  ("data" in attribute ? attribute.data : attribute).version;

function verticesOf(position: Attribute): readonly number[] {
  const numbers = new Float64Array(3 * position.count);
  // An attribute's own getters undo interleaving and quantisation.
  for (let i = 0; i < position.count; i++) {
    numbers[3 * i] = position.getX(i);
    numbers[3 * i + 1] = position.getY(i);
    if (position.itemSize > 2) numbers[3 * i + 2] = position.getZ(i);
  }
  return readVertices(KIND, "geometry's position", numbers);
}

/** The triangles in the draw range. Those before it collapse to a corner, so that the rest keep their `faceIndex`. */
function cornersOf({ index, drawRange }: BufferGeometry, position: Attribute): Float64Array {
  const start = Math.max(0, drawRange.start);
  const end = Math.min((index ?? position).count, drawRange.start + drawRange.count);
  const [before, drawn] = [3 * Math.floor(start / 3), 3 * Math.floor((end - start) / 3)];
  if (!(drawn > 0)) throw new ShapeError(`${KIND}: geometry has no triangle to draw.`);
  return new Float64Array(before + drawn).map((_, i) => {
    const corner = start + Math.max(0, i - before);
    return index ? index.getX(corner) : corner;
  });
}

/** A three.js geometry's triangles. It is read again only after `needsUpdate`, or with a new draw range. */
export function readGeometry(value: unknown): Lists {
  const geometry = value as BufferGeometry | null;
  if (!geometry?.isBufferGeometry)
    refuse(KIND, "geometry", "must be a three.js BufferGeometry, such as a mesh's geometry", value);
  const { index, drawRange, attributes } = geometry;
  const { position } = attributes;
  if (!position) throw new ShapeError(`${KIND}: geometry has no position attribute.`);
  const state = [position, versionOf(position), index, index?.version, drawRange.start, drawRange.count];
  const known = read.get(geometry);
  if (known?.state.every((part, i) => part === state[i])) return known.lists;
  const corners = cornersOf(geometry, position);
  const vertices = verticesOf(position);
  const lists = { vertices, indices: readIndices(KIND, corners, vertices) };
  read.set(geometry, { state, lists });
  return lists;
}
