import { expect, test } from "vitest";
import { readModel } from "../../../src/lessons/meshes/own-model/readModel.ts";
import { binarySTL, CORNERS, FACES, glb, obj, QUADS, TEXTURED, textSTL } from "./files.ts";

const open = (name, ...parts) => readModel(new File(parts, name));

/** The box about the origin, with its corners 2.4 from it. */
const FITTED = FACES.flat().flatMap((i) => CORNERS[i].map((x, k) => ((x - k - 1) * 2.4) / Math.sqrt(14)));

const moved = (change) => obj({ corners: CORNERS.map((p) => p.map(change)) });
const half = (from) => obj({ faces: QUADS.slice(from, from + 3), index: (i) => i - 8 });
const blender = `# Blender 4.2\nmtllib box.mtl\no Cube\nvt 0 0\nvn 0 1 0\ns 0\nusemtl Wood\n${obj({ faces: QUADS, index: (i) => `${i + 1}/1/1` })}l 1 8\n`;
const turned = {
  nodes: [
    { children: [1], rotation: [0, 0, Math.SQRT1_2, Math.SQRT1_2], translation: [9, 9, 9] },
    { mesh: 0, scale: [1, 1, -2] },
  ],
};

test.each([
  ["a plain OBJ", "box.obj", obj()],
  ["an upper-case extension", "My.Box.OBJ", obj()],
  ["quads", "box.obj", obj({ faces: QUADS })],
  ["negative indices in several objects", "box.obj", `o one\n${half(0)}o two\n${half(3)}`],
  ["CRLF and a byte-order mark", "box.obj", `\uFEFF${obj().replaceAll("\n", "\r\n")}`],
  ["tabs and comments", "box.obj", obj().replaceAll(" ", "\t").replaceAll("\n", " # note\n")],
  ["continued lines", "box.obj", obj().replaceAll("f 1 ", "f 1 \\\r\n")],
  ["materials, normals and a loose edge", "box.obj", blender],
  ["a vertex that no face uses", "box.obj", `${obj()}v 99 99 99\n`],
  ["millimetres, far from the origin", "box.obj", moved((x) => 1000 * x + 50_000)],
  ["tiny units", "box.obj", moved((x) => x * 1e-9)],
  ["a text STL", "box.stl", textSTL()],
  [
    "a text STL from Windows, in capitals",
    "BOX.STL",
    `\uFEFF${textSTL().toUpperCase().replaceAll("\n", "\r\n")}`,
  ],
  ["several solids", "box.stl", textSTL(FACES.slice(0, 5)) + textSTL(FACES.slice(5))],
  ["a binary STL", "box.stl", binarySTL()],
  ["a binary STL that starts with solid", "box.stl", binarySTL("solid box")],
  ["the same with padding", "box.stl", new Blob([binarySTL("solid box"), "\r\n"])],
  ["a GLB", "box.glb", glb()],
  [
    "node transforms",
    "box.GLB",
    glb(
      turned,
      CORNERS.map(([x, y, z]) => [y, -x, -z / 2]),
    ),
  ],
  ["textures", "box.glb", glb(TEXTURED)],
  ["compression that is optional", "box.glb", glb({ extensionsUsed: ["KHR_draco_mesh_compression"] })],
])("%s gives the same mesh", async (_, name, content) => {
  const { vertices } = await open(name, content);
  expect(vertices).toEqual(FITTED.map((x) => expect.closeTo(x, 5)));
});

const copies = (count) => ({
  scenes: [{ nodes: [...Array(count).keys()] }],
  nodes: Array.from({ length: count }, () => ({ mesh: 0 })),
});

test.each([
  ["box.obj", "is empty", ""],
  ["box.fbx", "is not an OBJ, STL or GLB", obj()],
  ["box.gltf", "may need other files", "{}"],
  ["box.obj", "holds no triangles", "<html>Not found</html>"],
  ["box.obj", "triangle 13 is missing", `${obj()}f 1 2 9\n`],
  ["box.obj", "fewer than three corners", `${obj()}f 1 2`],
  ["box.obj", "is not a number", obj().replace("v 0 0 0", "v 0 nan 0")],
  ["box.obj", "has no size", moved(() => 1)],
  ["box.obj", "has 1,000,012 triangles", `${obj()}${`f${" 1".repeat(1002)}\n`.repeat(1000)}`],
  ["box.stl", "limit of 50 MB", new Uint8Array(50 * 1024 * 1024 + 1)],
  ["box.stl", "has 1,000,001 triangles", binarySTL("", 1_000_001)],
  ["box.stl", "ends before its last triangle", binarySTL("solid box").slice(0, 300)],
  ["box.stl", "ends before “endsolid”", textSTL().slice(0, 900)],
  ["box.stl", "neither a binary nor a text STL", obj()],
  ["box.stl", "holds no triangles", binarySTL("", 0)],
  ["box.glb", "does not start as a GLB does", obj()],
  ["box.glb", "ends early", glb().slice(0, 700)],
  ["box.glb", "is damaged or unreadable", glb({ accessors: [] })],
  ["box.glb", "holds no triangles", glb({ nodes: [{}] })],
  ["box.glb", "has 1,200,000 triangles", glb(copies(100), CORNERS, Array(1000).fill(FACES).flat())],
  ["box.glb", "needs another file, box.bin", glb({ buffers: [{ uri: "box.bin", byteLength: 240 }] })],
  ["box.glb", "needs the Draco decoder", glb({ extensionsRequired: ["KHR_draco_mesh_compression"] })],
  ["box.glb", "needs the Meshopt decoder", glb({ extensionsRequired: ["EXT_meshopt_compression"] })],
])("%s is refused: %s", async (name, cause, content) => {
  await expect(open(name, content)).rejects.toThrow(new RegExp(`^${name} .*${cause}`));
});
