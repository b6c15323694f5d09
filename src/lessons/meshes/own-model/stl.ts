import { STLLoader } from "three/addons/loaders/STLLoader.js";
import { checkCount, damaged } from "./limits.ts";

const HEADER_BYTES = 84;
const TRIANGLE_BYTES = 50;

const cornersIn = (data: ArrayBuffer | string): ArrayLike<number> =>
  new STLLoader().parse(data).getAttribute("position").array;

function readBinary(bytes: ArrayBuffer): ArrayLike<number> {
  if (bytes.byteLength < HEADER_BYTES) throw damaged("it ends within its header");
  const count = new DataView(bytes).getUint32(HEADER_BYTES - 4, true);
  const end = HEADER_BYTES + TRIANGLE_BYTES * count;
  if (bytes.byteLength < end) throw damaged("it ends before its last triangle");
  checkCount(count);
  // The loader knows a binary file by its exact length, and some tools pad theirs.
  return cornersIn(bytes.slice(0, end));
}

function readText(bytes: ArrayBuffer): ArrayLike<number> {
  const text = new TextDecoder().decode(bytes).trim().toLowerCase();
  if (!text.startsWith("solid")) throw damaged("it is neither a binary nor a text STL");
  if (text.lastIndexOf("endsolid") <= text.lastIndexOf("endfacet"))
    throw damaged("it ends before “endsolid”");
  const count = text.match(/endfacet/g)?.length ?? 0;
  checkCount(count);
  const numbers = cornersIn(text);
  if (numbers.length !== 9 * count) throw damaged("a facet does not have three corners");
  return numbers;
}

export async function read(file: Blob): Promise<ArrayLike<number>> {
  const bytes = await file.arrayBuffer();
  // Either form may start with "solid". But the top byte of a binary file's count is 0, and text has no such byte.
  const isBinary = new Uint8Array(bytes.slice(0, HEADER_BYTES)).includes(0);
  return isBinary ? readBinary(bytes) : readText(bytes);
}
