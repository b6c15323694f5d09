// three's loader rounds to single precision as it reads, which ruins a model in map coordinates.
import { readText } from "../../../files/readText.ts";
import type { Vec3 } from "../../../vector.ts";
import type { Pause } from "../pacing.ts";
import { checkCount, damaged } from "./limits.ts";
import { numberIn } from "./numbers.ts";
import { triangulate } from "./triangulate.ts";

/** A vertex or a face, up to any comment. A backslash continues it on the next line. */
const STATEMENT = /^[ \t]*([vf])[ \t]((?:\\[ \t]*(?:\r\n?|\n)|[^#\r\n])*)/gm;
const MISSING: Vec3 = [NaN, NaN, NaN];

export async function read(file: Blob, pause: Pause): Promise<Float64Array> {
  const text = await readText(file);
  const vertices: Vec3[] = [];
  const faces: number[][] = [];
  let triangles = 0;
  for (const { 1: type, 2: rest, index } of text.matchAll(STATEMENT)) {
    const words = rest!.match(/[^\s\\]+/g) ?? [];
    if (type === "v") vertices.push([numberIn(words[0]), numberIn(words[1]), numberIn(words[2])]);
    else {
      if (words.length < 3) throw damaged`a face has fewer than three corners`;
      // A corner is its vertex's number, then those of its texture and normal. One below 0 counts back from here.
      faces.push(words.map((word) => parseInt(word, 10)).map((n) => (n < 0 ? vertices.length + n : n - 1)));
      triangles += words.length - 2;
    }
    if ((vertices.length + faces.length) % 1024 === 0) await pause((0.8 * index) / text.length);
  }
  checkCount(triangles);

  const numbers = new Float64Array(9 * triangles);
  let at = 0;
  for (const [i, face] of faces.entries()) {
    const corners = face.map((index) => vertices[index] ?? MISSING);
    for (const p of face.length === 3
      ? corners
      : triangulate(corners)
          .flat()
          .map((k) => corners[k]!)) {
      numbers.set(p, at);
      at += 3;
    }
    if (i % 1024 === 0) await pause(0.8 + (0.2 * i) / faces.length);
  }
  // A concave face drops any corner that lies along a side.
  return numbers.subarray(0, at);
}
