// Some thresholds go wrong first where five or six limits of the domain meet, which no family reaches by chance.
// test/bench/thresholds.mjs climbs to such scenes, and prints any that is missing here.
import { makeShape } from "../../geometry/construct.ts";
import type { ConvexKind, ConvexShape } from "../../geometry/shapes.ts";
import type { Pair } from "./scene.ts";
import { ofKinds, type SketchedPair } from "./sketches.ts";

// prettier-ignore
const TIGHTEST: readonly SketchedPair[] = [
  // The least determinant of a hit.
  [["segment", { start: [0.38453, -0.39794, -0.59353], end: [0.27138, -0.28711, -0.78718] }],
   ["triangle", { a: [0.19879, -0.27246, -0.8948], b: [0.30969, -0.32438, -0.66917], c: [0.47793, -0.43379, -0.5128] }]],
  [["ray", { origin: [-1.08906, 0.36849, 0.5893], direction: [-0.45508, 0.75274, -0.47568] }],
   ["triangle", { a: [-1.87928, 1.68828, -0.19667], b: [-1.78347, 1.44604, -0.11963], c: [-1.60048, 1.27352, -0.00158] }]],
  // The least barycentric weight by which a line misses.
  [["segment", { start: [-0.80445, -0.68744, 0.08671], end: [-0.52904, -0.19429, 0.26327] }],
   ["triangle", { a: [-0.59827, -0.32008, 0.23933], b: [-3.24512, -7.01005, 18.9822], c: [-2.39845, -5.25276, 19.60444] }]],
  [["ray", { origin: [-0.30467, 0.4994, 0.52426], direction: [2.09492, -1.12403, 0.00819] }],
   ["triangle", { a: [-9.32598, -15.27529, -8.05596], b: [-0.31272, 0.48346, 0.51524], c: [-7.53809, -15.65556, -8.99537] }]],
  // The least that a segment rises while it crosses a face.
  [["segment", { start: [0.31539, -0.58759, 0.5898], end: [0.35835, -0.48635, 0.93031] }],
   ["plane", { normal: [-0.99973, 0.00024, 0.00861], distance: -0.33044 }]],
  [["segment", { start: [0.71672, 0.47584, -0.20626], end: [0.53441, 0.52695, -0.02251] }],
   ["obb", { center: [0.18926, 1.41584, -0.14898], halfSize: [0.49387, 1.27947, 0.07603], quaternion: [-0.13672, 0.87301, -0.1085, -0.45475] }]],
  // The shortest cross product of two lines that must not be taken for parallel.
  [["triangle", { a: [-0.60351, -0.03659, -0.65694], b: [-0.35985, -0.02474, -0.60224], c: [-0.82426, 0.04095, -0.74502] }],
   ["capsule", { start: [-0.65037, 0.03388, -0.62505], end: [-0.88262, 0.06344, -0.72291], radius: 0.0663 }]],
  [["capsule", { start: [-0.3384, -0.76122, 1.12945], end: [-0.13938, -0.90832, 1.09357], radius: 0.05396 }],
   ["segment", { start: [-0.32106, -0.73216, 1.08714], end: [-0.1282, -0.89078, 1.06673] }]],
  [["capsule", { start: [-0.33063, 0.01635, 0.03282], end: [-0.63293, -0.19572, -0.12046], radius: 0.06708 }],
   ["ray", { origin: [-0.26657, 0.0127, 0.11769], direction: [-0.76099, -0.49968, -0.42315] }]],
  [["segment", { start: [0.53831, 0.9429, 0.4989], end: [0.68664, 0.8403, 0.32332] }],
   ["capsule", { start: [0.54526, 0.98802, 0.47255], end: [0.68987, 0.86835, 0.30715], radius: 0.05254 }]],
  [["ray", { origin: [-1.14633, -0.59337, -0.52058], direction: [0.11981, 0.89864, -0.42596] }],
   ["capsule", { start: [0.10327, 0.85454, -1.59898], end: [0.08902, 0.60179, -1.48628], radius: 1.10818 }]],
  [["capsule", { start: [-0.28148, 0.73284, -0.47111], end: [-0.13021, 0.5869, -0.33528], radius: 0.05141 }],
   ["capsule", { start: [-0.02932, 0.69893, -0.30999], end: [-0.17061, 0.86405, -0.44505], radius: 0.12146 }]],
  [["capsule", { start: [0.19327, 0.51071, 0.06823], end: [0.38765, 0.55836, 0.2181], radius: 0.05004 }],
   ["aabb", { center: [0.23143, 0.61789, 0.1429], halfSize: [0.05154, 0.05427, 0.05001] }]],
  [["capsule", { start: [-0.51199, -0.59312, 0.38615], end: [-0.55552, -0.7665, 0.56096], radius: 0.05005 }],
   ["obb", { center: [-0.60208, -0.61641, 0.50923], halfSize: [0.05017, 0.05182, 0.05407], quaternion: [-0.00619, -0.06008, 0.46503, 0.85715] }]],
  // The shortest cross product of two edges that is the only separating axis.
  [["triangle", { a: [-0.52928, 0.6249, -0.69262], b: [-0.4015, 0.31292, -0.68315], c: [-0.42091, 0.06602, -0.64899] }],
   ["triangle", { a: [-0.41692, -0.21749, -0.62586], b: [-0.31534, -0.53221, -0.61265], c: [-0.38834, 0.02955, -0.65152] }]],
  [["triangle", { a: [0.70182, -0.16127, -1.86945], b: [-0.77296, -1.12535, -2.06679], c: [0.67337, -0.13314, -2.36871] }],
   ["aabb", { center: [10.69361, 9.88331, -2.03691], halfSize: [9.99179, 10.01645, 1.68328] }]],
  [["triangle", { a: [-0.03396, -1.6202, 0.55893], b: [-0.06262, -0.83529, 0.90913], c: [0.18387, -0.89008, 0.7858] }],
   ["obb", { center: [8.6986, 8.59469, 7.5543], halfSize: [3.63525, 10.02498, 10.00742], quaternion: [-0.00014, 0.27788, -0.049, 0.95938] }]],
  // The shortest axis of any sort that is needed.
  [["triangle", { a: [-0.51208, -0.33443, 0.4832], b: [-0.28497, 0.09993, 0.47119], c: [-0.44084, -0.09545, 0.46544] }],
   ["obb", { center: [-0.44196, -0.08912, 0.57944], halfSize: [0.05409, 0.05189, 0.05383], quaternion: [-0.1696, -0.27019, -0.23434, -0.92112] }]],
  [["triangle", { a: [-0.36074, -0.41611, -0.60626], b: [-0.41944, 0.07044, -0.6217], c: [-0.43307, -0.17873, -0.63683] }],
   ["triangle", { a: [-0.51788, 0.58269, -0.67177], b: [-0.42172, 0.3503, -0.62997], c: [-0.4296, 0.08765, -0.62596] }]],
  // The least gap, measured on axes that are not made unit.
  [["triangle", { a: [-0.44186, -0.81741, 0.83695], b: [-0.28938, -0.95871, 0.39264], c: [-0.39714, -0.92564, 0.61585] }],
   ["aabb", { center: [-0.23782, -1.05129, 0.83232], halfSize: [0.13253, 0.13133, 0.2058] }]],
  [["triangle", { a: [-0.44069, -0.0952, 0.46615], b: [-0.51165, -0.33423, 0.48431], c: [-0.28433, 0.09992, 0.46789] }],
   ["obb", { center: [-0.43659, -0.08331, 0.57431], halfSize: [0.05005, 0.0506, 0.05316], quaternion: [-0.16494, -0.25431, -0.32444, -0.89294] }]],
  [["triangle", { a: [-0.43234, -0.17505, -0.64023], b: [-0.35797, -0.4103, -0.59933], c: [-0.42538, 0.07458, -0.62815] }],
   ["triangle", { a: [-0.50574, 0.57612, -0.68063], b: [-0.42, 0.34377, -0.64419], c: [-0.42846, 0.09431, -0.62933] }]],
  // The least gap on any candidate axis, which is that between two corners.
  [["triangle", { a: [5.90696, 3.84498, -7.35878], b: [6.31745, 3.72116, -7.89418], c: [6.6696, 3.33783, -8.36741] }],
   ["triangle", { a: [-1.93297, 7.317, -0.54758], b: [2.19621, 5.18483, -2.85825], c: [5.89292, 3.85236, -7.34659] }]],
  [["triangle", { a: [-4.56872, -4.28548, -1.80655], b: [0.24994, -1.99956, 0.00806], c: [-10.43178, -13.97479, -5.55976] }],
   ["aabb", { center: [2.26052, 6.01175, 8.01996], halfSize: [1.99903, 7.99976, 8.00035] }]],
  [["triangle", { a: [-1.17812, -2.26257, -5.53115], b: [-0.05757, 0.44911, -0.741], c: [2.80851, -10.5621, -10.61783] }],
   ["obb", { center: [-8.00841, 6.56769, -0.66301], halfSize: [0.05017, 10.02085, 0.06717], quaternion: [-0.00004, -0.00006, -0.89582, 0.44442] }]],
  [["aabb", { center: [-6.22229, 0.00975, 1.9793], halfSize: [0.25637, 1.99363, 1.77185] }],
   ["aabb", { center: [-9.31419, 3.97845, -1.8305], halfSize: [2.82398, 1.96352, 2.0264] }]],
  [["aabb", { center: [-2.00306, -1.99935, 0], halfSize: [2.00207, 0.25093, 0.25002] }],
   ["obb", { center: [-5.83636, 0.26276, -0.5121], halfSize: [1.81968, 1.99963, 0.25053], quaternion: [0, -664418669416.88, 0, 0] }]],
  [["obb", { center: [1.9741, -0.00207, -0.99995], halfSize: [0.25003, 8.00293, 8.00672], quaternion: [-0.5, -0.5, 0.5, 0.5] }],
   ["obb", { center: [15.22205, -8.26292, -17.005], halfSize: [5.22968, 7.99927, 7.99057], quaternion: [0, 0, 0, 570.76221] }]],
];

/** The same shape starting from each of its corners, since a threshold may guard only one. */
function relabelled(shape: ConvexShape): ConvexShape[] {
  if ("start" in shape) return [shape, { ...shape, start: shape.end, end: shape.start }];
  if (shape.kind !== "triangle") return [shape];
  const { a, b, c } = shape;
  return [shape, { ...shape, a: b, b: c, c: a }, { ...shape, a: c, b: a, c: b }];
}

export const tightestScenes = (kindA: ConvexKind, kindB: ConvexKind): Pair[] =>
  ofKinds(TIGHTEST, kindA, kindB).flatMap(([p, q]) =>
    relabelled(makeShape(...p)).flatMap((a) => relabelled(makeShape(...q)).map((b): Pair => [a, b])),
  );
