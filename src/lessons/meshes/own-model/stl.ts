import { readText } from "../../../files/readText.ts";
import type { Pause } from "../pacing.ts";
import { checkCount, damaged } from "./limits.ts";
import { numberIn } from "./numbers.ts";

const HEADER_BYTES = 84;
/** A normal, three corners and two spare bytes. */
const TRIANGLE_BYTES = 50;

function readBinary(bytes: DataView, count: number): Float64Array {
  checkCount(count);
  const numbers = new Float64Array(9 * count);
  for (let t = 0; t < count; t++)
    for (let i = 0; i < 9; i++)
      numbers[9 * t + i] = bytes.getFloat32(HEADER_BYTES + TRIANGLE_BYTES * t + 12 + 4 * i, true);
  return numbers;
}

/** three's loader rounds to single precision, and stops a number at a decimal comma. */
async function readAscii(text: string, pause: Pause): Promise<number[]> {
  if (!/^\s*solid/im.test(text)) throw damaged`it is neither a binary nor a text STL`;
  const numbers: number[] = [];
  let end = 0;
  for (const { 0: facet, 1: loop, index } of text.matchAll(/\bouter\s*loop\b([^]*?)(?:\bend\s*loop\b|$)/gi)) {
    end = index + facet.length;
    if (end === text.length) break;
    const corners = [...loop!.matchAll(/\bvertex\s+(\S+)\s+(\S+)\s+(\S+)/gi)];
    if (corners.length !== 3) throw damaged`a facet does not have three corners`;
    for (const [, x, y, z] of corners) numbers.push(numberIn(x), numberIn(y), numberIn(z));
    if (numbers.length % 1024 === 0) await pause(end / text.length);
  }
  if (!/\bend\s*solid/i.test(text.slice(end))) throw damaged`it ends before “endsolid”`;
  checkCount(numbers.length / 9);
  return numbers;
}

export async function read(file: Blob, pause: Pause): Promise<ArrayLike<number>> {
  const bytes = new DataView(await file.arrayBuffer());
  // Either form may start with "solid". But read as a count, four letters ask for more bytes than a file has.
  const count = file.size < HEADER_BYTES ? Infinity : bytes.getUint32(HEADER_BYTES - 4, true);
  if (file.size >= HEADER_BYTES + TRIANGLE_BYTES * count) return readBinary(bytes, count);
  const text = await readText(file);
  if (!text.slice(0, HEADER_BYTES).includes("\0")) return readAscii(text, pause);
  throw count === Infinity ? damaged`it ends within its header` : damaged`it ends before its last triangle`;
}
