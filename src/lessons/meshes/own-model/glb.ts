import { GLTFLoader, type GLTFLoaderPlugin, type GLTFParser } from "three/addons/loaders/GLTFLoader.js";
import { flatten } from "./flatten.ts";
import { checkCount, damaged, Refusal } from "./limits.ts";

/** The parts of a GLB's JSON that we look at. */
interface Contents {
  extensionsUsed?: string[];
  extensionsRequired?: string[];
  animations?: unknown;
  buffers?: { uri?: string }[];
  meshes?: { primitives: { material?: number; extensions?: unknown }[] }[];
}

const MAGIC = 0x46546c67;
const DECODERS = new Map([
  ["KHR_draco_mesh_compression", "Draco"],
  ["EXT_meshopt_compression", "Meshopt"],
  ["KHR_meshopt_compression", "Meshopt"],
]);

/** Runs before the loader reads anything, and leaves it nothing to fetch or decode. */
function geometryOnly(parser: GLTFParser): GLTFLoaderPlugin {
  const contents = parser.json as Contents;
  const decoder = contents.extensionsRequired?.map((name) => DECODERS.get(name)).find(Boolean);
  if (decoder) throw new Refusal(`needs the ${decoder} decoder. Export it without compression.`);
  const uri = contents.buffers?.find((buffer) => buffer.uri !== undefined)?.uri;
  if (uri?.startsWith("data:"))
    throw new Refusal("keeps its data as text, not in its binary part. Export it again.");
  if (uri !== undefined) throw new Refusal(`needs another file, ${uri}. Export it as one GLB.`);

  contents.extensionsUsed = contents.extensionsUsed?.filter((name) => !DECODERS.has(name));
  delete contents.animations;
  // A texture is loaded only for a material that is used.
  for (const primitive of contents.meshes?.flatMap((mesh) => mesh.primitives) ?? []) {
    delete primitive.material;
    delete primitive.extensions;
  }
  return { name: "geometryOnly" };
}

export async function read(file: Blob): Promise<Float64Array> {
  const bytes = await file.arrayBuffer();
  const header = new DataView(bytes);
  if (bytes.byteLength < 12 || header.getUint32(0, true) !== MAGIC)
    throw damaged("it does not start as a GLB does");
  if (header.getUint32(4, true) < 2) throw new Refusal("is glTF 1. Export it as glTF 2.");
  if (header.getUint32(8, true) > bytes.byteLength) throw damaged("it ends early");
  const { scene } = await new GLTFLoader().register(geometryOnly).parseAsync(bytes, "");
  if (!scene) checkCount(0);
  return flatten(scene);
}
