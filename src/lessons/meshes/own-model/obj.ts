import { OBJLoader } from "three/addons/loaders/OBJLoader.js";
import { flatten } from "./flatten.ts";
import { checkCount, damaged } from "./limits.ts";

export async function read(file: Blob): Promise<Float64Array> {
  const text = (await file.text()).replaceAll(/\\\r?\n/g, " ");
  // The loader gets only vertices and faces: one loose edge would make it read a whole object as lines.
  const statements = text.match(/(?<=^[ \t]*)[vf][ \t][^#\r\n]*/gm) ?? [];
  let triangles = 0;
  for (const statement of statements) {
    if (statement.startsWith("v")) continue;
    const corners = statement.trim().split(/\s+/).length - 1;
    if (corners < 3) throw damaged("a face has fewer than three corners");
    triangles += corners - 2;
  }
  checkCount(triangles);
  return flatten(new OBJLoader().parse(statements.map((statement) => statement.trimEnd()).join("\n")));
}
