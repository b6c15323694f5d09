// three's DRACOLoader fetches its decoder from a folder that the host must serve. This one has it in the bundle.
import { BufferAttribute, BufferGeometry } from "three";
import type { DRACOLoader } from "three/addons/loaders/DRACOLoader.js";
import { fromBase64 } from "./base64.ts";
import { createDecoder, WASM } from "./dracoDecoder.generated.ts";
import { checkCount, damaged } from "./limits.ts";

const TYPES = {
  Float32Array: [Float32Array, "DT_FLOAT32"],
  Int8Array: [Int8Array, "DT_INT8"],
  Int16Array: [Int16Array, "DT_INT16"],
  Uint8Array: [Uint8Array, "DT_UINT8"],
  Uint16Array: [Uint16Array, "DT_UINT16"],
  Uint32Array: [Uint32Array, "DT_UINT32"],
} as const;

type TypeName = keyof typeof TYPES;

interface DracoMesh {
  num_faces(): number;
  num_points(): number;
}

/** The parts of Draco's module that we use. */
type Draco = Record<(typeof TYPES)[TypeName][1], number> & {
  Mesh: new () => DracoMesh;
  Decoder: new () => {
    DecodeArrayToMesh(bytes: Int8Array, length: number, mesh: DracoMesh): { ok(): boolean };
    GetAttributeByUniqueId(mesh: DracoMesh, id: number): { num_components(): number };
    GetAttributeDataArrayForAllPoints(
      mesh: DracoMesh,
      of: object,
      type: number,
      size: number,
      at: number,
    ): void;
    GetTrianglesUInt32Array(mesh: DracoMesh, size: number, at: number): void;
  };
  HEAPU8: Uint8Array<ArrayBuffer>;
  _malloc(size: number): number;
  _free(at: number): void;
  destroy(object: object): void;
};

function decode(
  draco: Draco,
  bytes: ArrayBuffer,
  ids: Record<string, number>,
  types: Record<string, TypeName>,
) {
  const [decoder, mesh] = [new draco.Decoder(), new draco.Mesh()];
  /** Has Draco fill some of its own memory, and takes a copy. */
  function take(type: TypeName, count: number, itemSize: number, fill: (size: number, at: number) => void) {
    const [List] = TYPES[type];
    const size = count * itemSize * List.BYTES_PER_ELEMENT;
    const at = draco._malloc(size);
    fill(size, at);
    const list = new List(draco.HEAPU8.buffer.slice(at, at + size));
    draco._free(at);
    return new BufferAttribute(list, itemSize);
  }

  if (!decoder.DecodeArrayToMesh(new Int8Array(bytes), bytes.byteLength, mesh).ok())
    throw damaged`its Draco data does not decode`;
  checkCount(mesh.num_faces());
  const geometry = new BufferGeometry().setIndex(
    take("Uint32Array", 3 * mesh.num_faces(), 1, (size, at) =>
      decoder.GetTrianglesUInt32Array(mesh, size, at),
    ),
  );
  for (const [name, type] of Object.entries(types)) {
    const attribute = decoder.GetAttributeByUniqueId(mesh, ids[name]!);
    const fill = (size: number, at: number): void =>
      decoder.GetAttributeDataArrayForAllPoints(mesh, attribute, draco[TYPES[type][1]], size, at);
    geometry.setAttribute(name, take(type, mesh.num_points(), attribute.num_components(), fill));
  }
  draco.destroy(mesh);
  draco.destroy(decoder);
  return geometry;
}

/** As much of a `DRACOLoader` as `GLTFLoader` calls. */
export async function dracoLoader(): Promise<DRACOLoader> {
  const draco = (await createDecoder({ wasmBinary: fromBase64(WASM) })) as Draco;
  const loader = {
    preload(): void {},
    decodeDracoFile(
      bytes: ArrayBuffer,
      onLoad: (geometry: BufferGeometry) => void,
      ids: Record<string, number>,
      types: Record<string, TypeName>,
    ): void {
      onLoad(decode(draco, bytes, ids, types));
    },
  };
  return loader as unknown as DRACOLoader;
}
