import { FrontSide, GreaterDepth, LessDepth } from "three";
import type { FaceStyle, StrokeStyle } from "../painter.ts";
import type { Pass } from "./Batch.ts";
import { FaceMaterial } from "./faceMaterial.ts";
import { StrokeMaterial } from "./strokeMaterial.ts";

// Bodies never hide each other. They fill the depth buffer afterwards, only so that edges behind them draw fainter.
const ORDER = { opaque: 0, ground: 1, face: 2, depth: 3, edge: 4, markFace: 5, mark: 6, pin: 7 };

const ON_TOP = { depthTest: false };
const DEPTH_ONLY = {
  colorWrite: false,
  depthWrite: true,
  polygonOffset: true,
  polygonOffsetFactor: 3,
  polygonOffsetUnits: 3,
};

const face = (order: number, pass = {}): Pass<FaceMaterial> => ({ order, material: new FaceMaterial(pass) });
const stroke = (order: number, pass = {}): Pass<StrokeMaterial> => ({
  order,
  material: new StrokeMaterial(pass),
});

export const FACE_PASSES: Record<FaceStyle["layer"], () => Pass<FaceMaterial>[]> = {
  opaque: () => [face(ORDER.opaque, { depthWrite: true, depthFunc: LessDepth, side: FrontSide })],
  ground: () => [face(ORDER.ground)],
  body: () => [face(ORDER.face), face(ORDER.depth, DEPTH_ONLY)],
  sheet: () => [face(ORDER.face)],
  markFace: () => [face(ORDER.markFace, ON_TOP)],
  pin: () => [face(ORDER.pin, ON_TOP)],
};

export const STROKE_PASSES: Record<StrokeStyle["layer"], () => Pass<StrokeMaterial>[]> = {
  ground: () => [stroke(ORDER.ground)],
  edge: () => [stroke(ORDER.edge), stroke(ORDER.edge, { depthFunc: GreaterDepth })],
  mark: () => [stroke(ORDER.mark, ON_TOP)],
};
