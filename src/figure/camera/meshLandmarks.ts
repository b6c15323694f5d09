import { BackSide, Box3, Vector3, type Material, type Mesh, type Object3D } from "three";
import type { Region } from "../../drawing/painter.ts";

/** An author's own meshes, lines and points. A sky and an endless grid are backdrops, and do not count. */
export function meshesIn(scene: Object3D, ownDrawing: Object3D): Mesh[] {
  const found: Mesh[] = [];
  scene.traverseVisible((object) => {
    const { geometry, material } = object as Partial<Mesh>;
    if (!geometry || object.parent === ownDrawing) return;
    const { side, uniforms } = material as Material & { uniforms?: { infiniteGrid?: { value: boolean } } };
    if (side !== BackSide && !uniforms?.infiniteGrid?.value) found.push(object as Mesh);
  });
  return found;
}

/** The corners of the box round a mesh. */
export function landmarksOfMesh(mesh: Mesh): Region[] {
  const { min, max } = new Box3().setFromObject(mesh);
  if (!Number.isFinite(min.lengthSq() + max.lengthSq())) return [];
  return [0, 1, 2, 3, 4, 5, 6, 7].map((i) => ({
    center: new Vector3((i & 1 ? max : min).x, (i & 2 ? max : min).y, (i & 4 ? max : min).z).toArray(),
    radius: 0,
  }));
}
