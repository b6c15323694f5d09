// The bounds on a vector picture's size: see docs/pictures.md.
import { length } from "../../geometry/vector.ts";
import { COARSE, type LineForm, type MeshForm } from "../forms.ts";
import type { Face, Picture, Stroke } from "../picture.ts";

const MOST_TRIANGLES = 2400;
const MOST_LINES = 3000;
const MOST_SOLIDS = 400;
/** The dots that stand for the rest of a crowd are at least this many pixels apart. */
const DOT_PIXELS = 6;

/** Merges the vertices in each cell of a grid, and drops the triangles that this collapses. */
function clustered({ vertices, indices }: MeshForm, cells: number): MeshForm {
  const numbers = new Map<number, number>();
  const sums: number[][] = [];
  const merged = Uint32Array.from({ length: vertices.length / 3 }, (_, i) => {
    const p = vertices.subarray(3 * i, 3 * i + 3);
    const cell = p.reduce((key, x) => 1024 * key + Math.round(512 + (x * cells) / 2), 0);
    if (!numbers.has(cell)) numbers.set(cell, sums.push([0, 0, 0, 0]) - 1);
    const sum = sums[numbers.get(cell)!]!;
    for (let k = 0; k < 4; k++) sum[k]! += p[k] ?? 1;
    return numbers.get(cell)!;
  });
  const kept = new Map<string, number[]>();
  for (let at = 0; at < indices.length; at += 3) {
    const [a, b, c] = [merged[indices[at]!]!, merged[indices[at + 1]!]!, merged[indices[at + 2]!]!];
    if (a !== b && b !== c && c !== a) kept.set([a, b, c].sort((p, q) => p - q).join(), [a, b, c]);
  }
  return {
    kind: "mesh",
    vertices: new Float32Array(sums.flatMap(([x, y, z, count]) => [x!, y!, z!].map((sum) => sum / count!))),
    indices: new Uint32Array([...kept.values()].flat()),
  };
}

const simpler = new WeakMap<MeshForm, { most: number; form: MeshForm }>();

function withAtMost(most: number, mesh: MeshForm): MeshForm {
  if (simpler.get(mesh)?.most === most) return simpler.get(mesh)!.form;
  let form = mesh;
  for (let cells = 128; form.indices.length > 3 * most && cells > 1; cells *= 0.8)
    form = clustered(form, cells);
  simpler.set(mesh, { most, form });
  return form;
}

/** Meshes share the triangles in proportion to their own. */
function fewerTriangles(faces: readonly Face[]): Face[] {
  const all = faces.reduce((sum, { form }) => sum + (form.kind === "mesh" ? form.indices.length / 3 : 0), 0);
  return faces.map((face) => {
    const { form } = face;
    if (form.kind !== "mesh" || all <= MOST_TRIANGLES) return face;
    return { ...face, form: withAtMost(Math.ceil((form.indices.length / 3) * (MOST_TRIANGLES / all)), form) };
  });
}

/** The largest on screen stay, and the rest become dots, one to a place. */
function fewerSolids({ faces, view }: Picture): readonly Face[] {
  const isCounted = ({ form, style }: Face): boolean => form.kind !== "triangle" || style.layer === "opaque";
  const counted = faces.filter(isCounted);
  const loose = faces.filter((face) => !isCounted(face));
  if (counted.length <= MOST_SOLIDS && loose.length <= MOST_TRIANGLES) return faces;
  const pixelsOf = ({ placement: { at, x, y, z }, style }: Face): number =>
    style.pixels ?? Math.max(length(x), length(y), length(z)) / view.pixelSize(at);
  const largest = (some: Face[], most: number): Face[] =>
    some
      .map((face) => ({ face, size: pixelsOf(face) }))
      .sort((p, q) => q.size - p.size)
      .slice(0, most)
      .map(({ face }) => face);
  const kept = new Set([...largest(counted, MOST_SOLIDS), ...largest(loose, MOST_TRIANGLES)]);
  const dots = new Map<string, Face>();
  for (const { placement, style } of faces.filter(
    (face) => !kept.has(face) && view.shows(face.placement.at),
  )) {
    const place = view
      .project(placement.at)!
      .map((x) => Math.round((x * Math.min(1, 700 / view.width, 400 / view.height)) / DOT_PIXELS));
    dots.set(place.join(), {
      form: COARSE.ball,
      placement,
      style: { color: style.color, layer: "ground", pixels: 2 },
    });
  }
  return [...faces.filter((face) => kept.has(face)), ...dots.values()];
}

const lineCount = (form: LineForm): number => (form.kind === "ring" ? 12 : form.ends.length / 6);

/** Marks stay before edges, bold edges before faint ones, and a few lines before a mesh's many. */
function fewerLines(strokes: readonly Stroke[]): readonly Stroke[] {
  const rank = ({ form, style }: Stroke): number =>
    (style.layer === "mark" ? 0 : 1 + lineCount(form)) / (style.opacity ?? 1);
  let left = MOST_LINES;
  const fits = ({ form }: Stroke): boolean => lineCount(form) <= left && (left -= lineCount(form)) >= 0;
  const kept = new Set(strokes.toSorted((p, q) => rank(p) - rank(q)).filter(fits));
  return strokes.filter((stroke) => kept.has(stroke));
}

export const simplified = (picture: Picture): Picture => ({
  ...picture,
  faces: fewerTriangles(fewerSolids(picture)),
  strokes: [...fewerLines(picture.strokes)],
});
