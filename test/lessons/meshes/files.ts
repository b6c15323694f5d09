// One box, 2 × 4 × 6, as different tools save it.
export const CORNERS = [0, 1].flatMap((x) => [0, 1].flatMap((y) => [0, 1].map((z) => [2 * x, 4 * y, 6 * z])));
// prettier-ignore
export const QUADS = [[0, 1, 3, 2], [4, 6, 7, 5], [0, 4, 5, 1], [2, 3, 7, 6], [0, 2, 6, 4], [1, 5, 7, 3]];
export const FACES = QUADS.flatMap(([a, b, c, d]) => [
  [a, b, c],
  [a, c, d],
]);

export const obj = ({ corners = CORNERS, faces = FACES, index = (i) => i + 1 } = {}) =>
  [
    ...corners.map((p) => `v ${p.join(" ")}`),
    ...faces.map((face) => `f ${face.map(index).join(" ")}`),
    "",
  ].join("\n");

export const textSTL = (faces = FACES) =>
  [
    "solid box",
    ...faces.flatMap((face) => [
      "  facet normal 0.0e+00 0.0e+00 0.0e+00",
      "    outer loop",
      ...face.map((i) => `      vertex ${CORNERS[i].map((x) => x.toExponential(6)).join(" ")}`),
      "    endloop",
      "  endfacet",
    ]),
    "endsolid box\n",
  ].join("\n");

export function binarySTL(header = "", count = FACES.length) {
  const bytes = new Uint8Array(84 + 50 * count);
  bytes.set(new TextEncoder().encode(header.padEnd(80)));
  const view = new DataView(bytes.buffer);
  view.setUint32(80, count, true);
  FACES.slice(0, count).forEach((face, t) =>
    face.flatMap((i) => CORNERS[i]).forEach((x, k) => view.setFloat32(84 + 50 * t + 12 + 4 * k, x, true)),
  );
  return bytes;
}

/** `changes` replace parts of its JSON. */
export function glb(changes = {}, corners = CORNERS, faces = FACES) {
  const [positions, indices] = [new Float32Array(corners.flat()), new Uint32Array(faces.flat())];
  const size = positions.byteLength + indices.byteLength;
  const text = JSON.stringify({
    asset: { version: "2.0" },
    scene: 0,
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 }, indices: 1 }] }],
    accessors: [
      {
        bufferView: 0,
        componentType: 5126,
        count: corners.length,
        type: "VEC3",
        min: [0, 0, 0],
        max: [6, 6, 6],
      },
      { bufferView: 1, componentType: 5125, count: indices.length, type: "SCALAR" },
    ],
    bufferViews: [
      { buffer: 0, byteLength: positions.byteLength },
      { buffer: 0, byteOffset: positions.byteLength, byteLength: indices.byteLength },
    ],
    buffers: [{ byteLength: size }],
    ...changes,
  });
  const json = text.padEnd(4 * Math.ceil(text.length / 4));
  const head = new Uint32Array([0x46546c67, 2, 28 + json.length + size, json.length, 0x4e4f534a]);
  return new Blob([head, json, new Uint32Array([size, 0x004e4942]), positions, indices]);
}

export const TEXTURED = {
  meshes: [{ primitives: [{ attributes: { POSITION: 0 }, indices: 1, material: 0 }] }],
  materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } }, normalTexture: { index: 1 } }],
  textures: [{ source: 0 }, { source: 1 }],
  images: [{ uri: "skin.png" }, { bufferView: 1, mimeType: "image/png" }],
};
