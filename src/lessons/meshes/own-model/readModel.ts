import type { TriangleMesh } from "../../../geometry/index.ts";
import { fitted } from "../triangles.ts";
import { damaged, MOST_BYTES, Refusal } from "./limits.ts";

/** Each gives a file's triangles, nine numbers each, and is loaded only for a file of its kind. */
const FORMATS = new Map<string, () => Promise<{ read(file: Blob): Promise<ArrayLike<number>> }>>([
  [".obj", () => import("./obj.ts")],
  [".stl", () => import("./stl.ts")],
  [".glb", () => import("./glb.ts")],
]);

export const EXTENSIONS = [...FORMATS.keys()];

async function meshIn(file: File): Promise<TriangleMesh> {
  const extension = file.name.slice(file.name.lastIndexOf(".")).toLowerCase();
  const load = FORMATS.get(extension);
  if (extension === ".gltf")
    throw new Refusal("is a glTF, which may need other files. Export it as one GLB.");
  if (!load) throw new Refusal("is not an OBJ, STL or GLB file.");
  if (file.size === 0) throw new Refusal("is empty.");
  if (file.size > MOST_BYTES) throw new Refusal("is larger than the limit of 50 MB.");

  const format = await load().catch(() => {
    throw new Refusal("was not opened, because the code that reads it did not load. Reload the page.");
  });
  const numbers = await format.read(file);
  for (let i = 0; i < numbers.length; i++)
    if (!Number.isFinite(numbers[i]))
      throw damaged(`a corner of triangle ${Math.floor(i / 9) + 1} is missing, or is not a number`);
  const mesh = fitted(numbers);
  if (!mesh) throw new Refusal("has no size: all its corners are one point.");
  return mesh;
}

/** A file's triangles, fitted to the view. It rejects with a sentence for the reader. */
export async function readModel(file: File): Promise<TriangleMesh> {
  try {
    return await meshIn(file);
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    const reason = error instanceof Refusal ? cause : `is damaged or unreadable (${cause}).`;
    throw new Error(`${file.name} ${reason}`, { cause: error });
  }
}
