import { expect, test } from "vitest";
import { readModel } from "../../../src/lessons/meshes/own-model/readModel.ts";
import { cross, length, sub } from "../../../src/vector.ts";
import dracoUrl from "./draco.glb?url";
import meshoptUrl from "./meshopt.glb?url";
import { binarySTL, CORNERS, FACES, glb, obj, QUADS, TEXTURED, textSTL } from "./files.ts";

const open = (name, ...parts) => readModel(new File(parts, name), async () => {});

/** The box about the origin, with its corners 2.4 from it. */
const FITTED = FACES.flat().flatMap((i) => CORNERS[i].map((x, k) => ((x - k - 1) * 2.4) / Math.sqrt(14)));

const moved = (change) => obj({ corners: CORNERS.map((p) => p.map(change)) });
const movedSTL = (change) => textSTL().replaceAll(/\d\.\d{6}e\+0/g, (x) => change(Number(x)));
const utf16 = (text) => Uint16Array.from(`\uFEFF${text}`, (letter) => letter.charCodeAt(0));
const data = btoa(String.fromCharCode(...new Uint8Array(await glb().slice(-240).arrayBuffer())));
const embedded = glb({ buffers: [{ byteLength: 240, uri: `data:application/octet-stream;base64,${data}` }] });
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
  ["map coordinates", "box.obj", moved((x) => x / 10 + 9_300_000.3)],
  ["decimal commas", "box.obj", moved((x) => x / 8).replaceAll(".", ",")],
  [
    "a comment and a name that end in a backslash",
    "box.obj",
    `# C:\\models\\\n${obj().replace("\n", "\no a\\\n")}`,
  ],
  ["UTF-16", "box.obj", utf16(obj())],
  ["a text STL", "box.stl", textSTL()],
  ["a text STL in UTF-16", "box.stl", utf16(textSTL())],
  ["a text STL with decimal commas", "box.stl", movedSTL((x) => x / 8).replaceAll(".", ",")],
  ["a text STL in map coordinates", "box.stl", movedSTL((x) => x / 10 + 9_300_000.3)],
  [
    "a leading comment, and end solid",
    "box.stl",
    `# C:\\models\\\n${textSTL().replace("endsolid", "end solid")}`,
  ],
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
  ["a glTF with its data embedded", "box.gltf", embedded.slice(20, -248)],
  [
    "a required extension for its looks",
    "box.glb",
    glb({ ...TEXTURED, extensionsRequired: ["KHR_texture_basisu"] }),
  ],
  ["textures", "box.glb", glb(TEXTURED)],
  ["compression that is optional", "box.glb", glb({ extensionsUsed: ["KHR_draco_mesh_compression"] })],
])("%s gives the same mesh", async (_, name, content) => {
  const { vertices } = await open(name, content);
  expect(vertices).toEqual(FITTED.map((x) => expect.closeTo(x, 5)));
});

/** Of the triangles, once the model is scaled to be `width` wide. */
function areaOf({ vertices }, width) {
  const xs = vertices.filter((_, i) => i % 3 === 0);
  const corner = (at) => vertices.slice(at, at + 3);
  let area = 0;
  for (let at = 0; at < vertices.length; at += 9)
    area += length(cross(sub(corner(at + 3), corner(at)), sub(corner(at + 6), corner(at)))) / 2;
  return area * (width / (Math.max(...xs) - Math.min(...xs))) ** 2;
}

test("a concave face is not filled in, from whichever corner it starts", async () => {
  // prettier-ignore
  const corners = [[3, 0], [3, 3], [2, 3], [2, 1], [1, 1], [1, 3], [0, 3], [0, 0]].map(([x, y]) => [x, 0.6 * y, 0.8 * y]);
  for (const start of corners.keys()) {
    const mesh = await open("u.obj", obj({ corners, faces: [corners.map((_, i) => (start + i) % 8)] }));
    expect(areaOf(mesh, 3)).toBeCloseTo(7, 9);
  }
});

test.each([dracoUrl, meshoptUrl])("a compressed wedge opens: %s", async (url) => {
  const mesh = await open("wedge.glb", await (await fetch(url)).blob());
  const sides = [1.5 * 2.25, 2.25 * 0.75, 0.75 * 1.5];
  expect(mesh.indices).toHaveLength(12);
  expect(areaOf(mesh, 1.5)).toBeCloseTo((sides[0] + sides[1] + sides[2] + Math.hypot(...sides)) / 2, 2);
});

const DRACO = "KHR_draco_mesh_compression";
const NOT_DRACO = {
  extensionsRequired: [DRACO],
  meshes: [
    {
      primitives: [
        {
          attributes: { POSITION: 0 },
          extensions: { [DRACO]: { bufferView: 0, attributes: { POSITION: 0 } } },
        },
      ],
    },
  ],
};

const copies = (count) => ({
  scenes: [{ nodes: [...Array(count).keys()] }],
  nodes: Array.from({ length: count }, () => ({ mesh: 0 })),
});

test.each([
  ["box.obj", "is empty", ""],
  ["box.fbx", "is not an OBJ, STL, GLB or glTF", obj()],
  ["box.gltf", "which version of glTF", "{}"],
  ["box.gltf", "not valid JSON", '{"asset": '],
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
  ["box.glb", "does not start as a GLB or a glTF does", obj()],
  ["box.glb", "ends early", glb().slice(0, 700)],
  ["box.glb", "is damaged: its parts do not fit together.$", glb({ accessors: [] })],
  ["box.glb", "holds no triangles", glb({ nodes: [{}] })],
  ["box.glb", "has 1,200,000 triangles", glb(copies(100), CORNERS, Array(1000).fill(FACES).flat())],
  ["box.glb", "needs another file, box.bin", glb({ buffers: [{ uri: "box.bin", byteLength: 240 }] })],
  ["box.glb", "needs the extension ACME_bend", glb({ extensionsRequired: ["ACME_bend"] })],
  ["box.glb", "its Draco data does not decode", glb(NOT_DRACO)],
])("%s is refused: %s", async (name, cause, content) => {
  await expect(open(name, content)).rejects.toThrow(new RegExp(`^${name} .*${cause}`));
});
