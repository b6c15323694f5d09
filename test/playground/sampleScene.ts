/** What samples/version-1.* mean: every kind, each spelling, and text that careless code would run or garble. */
export const SCENE = {
  description: 'Every kind of shape, & "awkward" <labels>',
  explain: ["the box, turned", "ball"],
  shapes: [
    {
      id: "the box, turned",
      kind: "obb",
      label: "say \"hi\" & 'bye'",
      fields: { center: [0, 1, 0], halfSize: [1, 0.5, 0.5], rotation: [0, 0.6, 0.3] },
    },
    {
      id: "ball",
      kind: "sphere",
      label: "{1 + 1} {{x}} ${y}",
      color: "#0a7285",
      fields: { center: [1.5, 1, 0.30000000000000004], radius: 0.8 },
    },
    { id: "crate", kind: "aabb", label: "</script><b>&amp;", fields: { min: [-4, 0, -1], max: [-3, 1, 0] } },
    {
      id: "brick",
      kind: "aabb",
      label: "箱 📦 коробка",
      fields: { center: [4, 0.5, 0], halfSize: [0.5, 0.25, 0.25] },
    },
    {
      id: "plank",
      kind: "obb",
      label: "صندوق",
      fields: { center: [0, 3, -2], halfSize: [1, 0.1, 0.3], quaternion: [0, 1, 0, 3] },
    },
    { id: "p", kind: "point", label: "C:\\new\\u0041", fields: { position: [-2, 2, 1e-7] } },
    { id: "stick", kind: "segment", fields: { start: [-3, 3, 0], end: [-2, 4, 0] } },
    { id: "beam", kind: "ray", label: "बीम", fields: { origin: [3, 3, 0], direction: [1, 2, 0] } },
    {
      id: "floor",
      kind: "plane",
      label: "Fläche",
      color: "teal",
      fields: { normal: [0, 2, 0], distance: -1 },
    },
    { id: "sail", kind: "triangle", fields: { a: [-1, 0, 3], b: [1, 0, 3], c: [0, 1, 3] } },
    { id: "pill", kind: "capsule", fields: { start: [3, 0.5, 2], end: [3, 1.5, 2], radius: 0.25 } },
  ],
};

/** What samples/version-2.* mean. */
export const SCENE_2 = { ...SCENE, step: 2, camera: { position: [-9.5, 12, 20.25], target: [0, 1.5, 0] } };

/** What samples/version-3.* mean. */
export const SCENE_3 = {
  ...SCENE_2,
  marks: [{ kind: "arrow", tone: "hit", start: [0, 0, 0], end: [0, 2, 0], label: "<b>yours</b>" }],
  trace: [
    { text: "round 1", marks: [{ kind: "point", tone: "ink", at: [1, 2, 3] }] },
    { text: "$x$", marks: [] },
  ],
};
