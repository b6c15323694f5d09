import { GLTFLoader, type GLTFLoaderPlugin, type GLTFParser } from "three/addons/loaders/GLTFLoader.js";
import { readText } from "../../../files/readText.ts";
import type { Pause } from "../pacing.ts";
import { fromBase64 } from "./base64.ts";
import { flatten } from "./flatten.ts";
import { checkCount, damaged, loaded, refusal } from "./limits.ts";

interface Primitive {
  attributes: Record<string, number>;
  material?: number;
  extensions?: Record<string, unknown>;
}

/** The parts of a glTF's JSON that we look at. */
interface Contents {
  asset?: { version?: string };
  extensionsUsed?: string[];
  extensionsRequired?: string[];
  animations?: unknown;
  buffers?: { uri?: string }[];
  meshes?: { primitives: Primitive[] }[];
}

const MAGIC = 0x46546c67;
const DRACO = "KHR_draco_mesh_compression";
const MESHOPT = /^(EXT|KHR)_meshopt_compression$/;
const isCompression = (name: string): boolean => name === DRACO || MESHOPT.test(name);
/** Extensions that the loader applies, or that change only how a surface looks. */
const HARMLESS =
  /^(KHR_mesh_quantization|EXT_mesh_gpu_instancing)$|^[A-Z]+_(materials|texture|lights|techniques)_/;
/** The attributes that say where a vertex is. */
const PLACING = new Set(["POSITION", "JOINTS_0", "WEIGHTS_0"]);

function contentsOf(text: string): Contents {
  let contents: Contents | null;
  try {
    contents = JSON.parse(text) as Contents | null;
  } catch {
    throw damaged`its description of the scene is not valid JSON`;
  }
  const version = parseFloat(contents?.asset?.version ?? "");
  if (version < 2) throw refusal`is glTF 1. Export it as glTF 2.`;
  if (!contents || Number.isNaN(version)) throw damaged`it does not say which version of glTF it is`;
  return contents;
}

/** What to give the loader, and the JSON in it. A file is known by how it starts, whatever its name. */
async function open(file: File): Promise<[data: ArrayBuffer | string, contents: Contents]> {
  const bytes = await file.arrayBuffer();
  const header = new DataView(bytes);
  if (bytes.byteLength < 20 || header.getUint32(0, true) !== MAGIC) {
    const text = await readText(file);
    if (!text.trimStart().startsWith("{")) throw damaged`it does not start as a GLB or a glTF does`;
    return [text, contentsOf(text)];
  }
  if (header.getUint32(4, true) < 2) throw refusal`is glTF 1. Export it as glTF 2.`;
  if (header.getUint32(8, true) > bytes.byteLength) throw damaged`it ends early`;
  return [bytes, contentsOf(await file.slice(20, 20 + header.getUint32(12, true)).text())];
}

/** Both decoders are WebAssembly. The least module there is shows whether the page allows any. */
async function checkAllowed(decoder: string): Promise<void> {
  try {
    await WebAssembly.compile(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]));
  } catch {
    throw refusal`needs the ${decoder} decoder, which is WebAssembly, and this page's security policy forbids that. Export it without compression.`;
  }
}

async function loaderFor(required: readonly string[]): Promise<GLTFLoader> {
  const unknown = required.find((name) => !isCompression(name) && !HARMLESS.test(name));
  if (unknown !== undefined) throw refusal`needs the extension ${unknown}, which is not read here.`;
  const loader = new GLTFLoader();
  if (required.includes(DRACO)) {
    await checkAllowed("Draco");
    loader.setDRACOLoader(await (await loaded(import("./draco.ts"))).dracoLoader());
  }
  if (required.some((name) => MESHOPT.test(name))) {
    await checkAllowed("Meshopt");
    loader.setMeshoptDecoder(
      (await loaded(import("three/addons/libs/meshopt_decoder.module.js"))).MeshoptDecoder,
    );
  }
  return loader;
}

/** Runs before the loader reads anything, and leaves it nothing to fetch. */
function geometryOnly(parser: GLTFParser): GLTFLoaderPlugin {
  const contents = parser.json as Contents;
  // Where compression is optional, the same data is there without it.
  const required = contents.extensionsRequired ?? [];
  contents.extensionsUsed = [
    ...required,
    ...(contents.extensionsUsed ?? []).filter((name) => !isCompression(name)),
  ];
  delete contents.animations;
  // A texture is loaded only for a material that is used.
  for (const primitive of contents.meshes?.flatMap((mesh) => mesh.primitives) ?? []) {
    delete primitive.material;
    const draco = required.includes(DRACO) && primitive.extensions?.[DRACO];
    primitive.extensions = draco ? { [DRACO]: draco } : undefined;
    primitive.attributes = Object.fromEntries(
      Object.entries(primitive.attributes).filter(([name]) => PLACING.has(name)),
    );
  }

  const loadBuffer = parser.loadBuffer.bind(parser);
  parser.loadBuffer = async (index) => {
    const uri = contents.buffers?.[index]?.uri;
    if (uri === undefined && index === 0) return loadBuffer(index);
    if (uri === undefined) throw damaged`buffer ${index} has no data`;
    if (!uri.startsWith("data:")) throw refusal`needs another file, ${uri}. Export it as one GLB.`;
    // The loader would fetch it, which a page's policy may forbid.
    return fromBase64(uri.slice(uri.indexOf(",") + 1)).buffer;
  };
  return { name: "geometryOnly" };
}

export async function read(file: File, pause: Pause): Promise<Float64Array> {
  const [data, { extensionsRequired = [] }] = await open(file);
  const loader = await loaderFor(extensionsRequired);
  const { scene } = await loader.register(geometryOnly).parseAsync(data, "");
  if (!scene) checkCount(0);
  return flatten(scene, pause);
}
