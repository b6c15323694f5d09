import {
  BoxGeometry,
  BufferGeometry,
  CircleGeometry,
  ConeGeometry,
  CylinderGeometry,
  EdgesGeometry,
  SphereGeometry,
  Vector3,
} from "three";
import { LineSegmentsGeometry } from "three/examples/jsm/lines/LineSegmentsGeometry.js";

// Everything drawn is one of these unit forms under a matrix, so a drag never rebuilds a buffer.

const outline = (form: BufferGeometry): LineSegmentsGeometry =>
  new LineSegmentsGeometry().fromEdgesGeometry(new EdgesGeometry(form));

const BUILDERS = {
  ball: () => new SphereGeometry(1, 64, 32),
  bead: () => new SphereGeometry(1, 16, 8),
  dome: () => new SphereGeometry(1, 48, 16, 0, 2 * Math.PI, 0, Math.PI / 2).rotateX(Math.PI / 2),
  tube: () => new CylinderGeometry(1, 1, 2, 48, 1, true).rotateX(Math.PI / 2),
  /** Its tip is at the origin, pointing along z. */
  cone: () => new ConeGeometry(0.38, 1, 16).translate(0, -0.5, 0).rotateX(Math.PI / 2),
  box: () => new BoxGeometry(2, 2, 2),
  disc: () => new CircleGeometry(1, 64),
  triangle: () =>
    new BufferGeometry().setFromPoints([new Vector3(), new Vector3(1, 0, 0), new Vector3(0, 1, 0)]),
  segment: () => new LineSegmentsGeometry().setPositions([0, 0, 0, 1, 0, 0]),
  boxEdges: () => outline(new BoxGeometry(2, 2, 2)),
  ring: () => outline(new CircleGeometry(1, 64)),
} satisfies Record<string, () => BufferGeometry>;

export type Form = keyof typeof BUILDERS;
export type LineForm = "segment" | "boxEdges" | "ring";
export type FaceForm = Exclude<Form, LineForm>;

const shared = new Map<Form, { geometry: BufferGeometry; users: number }>();

export function takeForm(form: Form): BufferGeometry {
  const entry = shared.get(form) ?? { geometry: BUILDERS[form](), users: 0 };
  shared.set(form, entry);
  entry.users++;
  return entry.geometry;
}

/** The last user frees the GPU's copy; the next one uploads it again. */
export function releaseForm(form: Form): void {
  const entry = shared.get(form);
  if (entry && --entry.users === 0) entry.geometry.dispose();
}
