import type { TriangleMesh } from "../../../geometry/index.ts";
import { inEnglish } from "../../frame/index.ts";
import type { Pause } from "../pacing.ts";
import { fitted } from "../triangles.ts";
import { damaged, loaded, MOST_BYTES, refusal, Refusal } from "./limits.ts";

/** Each gives a file's triangles, nine numbers each, and is loaded only for a file of its kind. */
const FORMATS = new Map<
  string,
  () => Promise<{ read(file: File, pause: Pause): Promise<ArrayLike<number>> }>
>([
  [".obj", () => import("./obj.ts")],
  [".stl", () => import("./stl.ts")],
  [".glb", () => import("./gltf.ts")],
  [".gltf", () => import("./gltf.ts")],
]);

export const EXTENSIONS = [...FORMATS.keys()];

async function meshIn(file: File, pause: Pause): Promise<TriangleMesh> {
  const extension = file.name.slice(file.name.lastIndexOf(".")).toLowerCase();
  const load = FORMATS.get(extension);
  if (!load) throw refusal`is not an OBJ, STL, GLB or glTF file.`;
  if (file.size === 0) throw refusal`is empty.`;
  if (file.size > MOST_BYTES) throw refusal`is larger than the limit of 50 MB.`;

  const numbers = await (await loaded(load())).read(file, pause);
  await pause(1);
  for (let i = 0; i < numbers.length; i++)
    if (!Number.isFinite(numbers[i]))
      throw damaged`a corner of triangle ${Math.floor(i / 9) + 1} is missing, or is not a number`;
  const mesh = fitted(numbers);
  if (!mesh) throw refusal`has no size: all its corners are one point.`;
  return mesh;
}

/** A file's triangles, fitted to the view. It rejects with a sentence for the reader. */
export async function readModel(file: File, pause: Pause, say = inEnglish): Promise<TriangleMesh> {
  try {
    return await meshIn(file, pause);
  } catch (error) {
    const isUnread = error instanceof DOMException && /^Not(Found|Readable)Error$/.test(error.name);
    const other = isUnread
      ? refusal`could not be read from your device.`
      : damaged`its parts do not fit together`;
    const reason = (error instanceof Refusal ? error : other).inWords(say);
    throw new Error(`${file.name} ${reason}`, { cause: error });
  }
}
