import { triangleOf } from "../../../explain/routines/tree.ts";
import {
  manifolds,
  obb,
  triangleMesh,
  type Manifold,
  type Triangle,
  type TriangleMesh,
} from "../../../geometry/index.ts";
import { dot, type Vec3 } from "../../../vector.ts";
import type { LessonState } from "../../frame/index.ts";
import { perRun } from "../../kit/timeline.ts";
import { bodyOf, fixed, type Body } from "../../response/body.ts";
import { fromImpact, simulate, type Moment } from "../../response/run.ts";
import { USUAL, type Contact, type Settings } from "../../response/solver.ts";
import { sheet } from "../mesh.ts";

export const SLOP = 0.03;
/** The height of the box's centre as it rests, sunk by the slop. */
export const RESTING = 0.3 - SLOP;

export const FLOOR = sheet([-3, 0, -1], [3, 0, -1], [-3, 0, 1], [3, 1]);
export const ROOF = [
  ...sheet([-3, -1, -1], [0, 0, -1], [-3, -1, 1], [2, 1]),
  ...sheet([0, 0, -1], [3, -1, -1], [0, 0, 1], [2, 1]),
];

export const trianglesOf = (mesh: TriangleMesh): Triangle[] =>
  Array.from({ length: mesh.indices.length / 3 }, (_, i) => triangleOf(mesh, i));

/** Asks each triangle as if it were alone in the world. */
export function byTriangle(mesh: Body["shape"], box: Body["shape"]): Manifold[] {
  return trianglesOf(mesh as TriangleMesh).flatMap((each) => manifolds(each, box));
}

/** Asks the mesh, which knows each triangle's neighbours. */
export function bySurface(mesh: Body["shape"], box: Body["shape"]): Manifold[] {
  return manifolds(mesh, box);
}

export const isRoof = (scene: LessonState): boolean => !("speed" in scene.values);

/** Whether a flat floor has pushed in some other way than up. */
export const isSnag = ({ normal, push }: Contact): boolean => dot(normal, [0, 1, 0]) < 0.99 && push > 1e-3;

export const SLIPPERY: Settings = { ...USUAL, slop: SLOP, friction: 0 };

/** A box that is sent along x over a mesh, until it is near the end or has fallen off. */
export function slideOver(
  corners: readonly Vec3[],
  [x, y, z]: Vec3,
  speed: number,
  settings: Settings,
): Moment[] {
  const box = bodyOf(obb({ center: [x, Math.max(y, RESTING), z], halfSize: [0.4, 0.3, 0.4] }), 1, [
    speed,
    0,
    0,
  ]);
  const isOver = ({ bodies }: Moment): boolean =>
    Math.abs(bodies[1]!.center[0]) > 2.5 || bodies[1]!.center[1] < -1;
  return simulate([fixed(triangleMesh({ vertices: corners })), box], settings, 150, isOver);
}

export const runOf = perRun((scene) => {
  const settings = { ...SLIPPERY, find: scene.dial("neighbours") === 1 ? bySurface : byTriangle };
  const { position } = scene.shape("start", "point");
  if (isRoof(scene)) return fromImpact(slideOver(ROOF, position, 0, settings), settings);
  // With no snag, frame 0 is where the box first lies across a seam.
  const frames = slideOver(FLOOR, position, scene.dial("speed"), settings).map((frame) => ({
    ...frame,
    // A snag is the first contact to look at.
    contacts: frame.contacts.toSorted((p, q) => Number(isSnag(q)) - Number(isSnag(p))),
  }));
  const hasSnag = frames.some(({ contacts }) => contacts.some(isSnag));
  return fromImpact(frames, settings, hasSnag ? isSnag : ({ point }) => point[0] > -1);
});
