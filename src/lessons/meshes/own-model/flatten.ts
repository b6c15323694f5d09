import { InstancedMesh, Matrix4, Mesh, Vector3, type BufferGeometry, type Object3D } from "three";
import type { Pause } from "../pacing.ts";
import { checkCount } from "./limits.ts";

function cornerCount({ index, attributes }: BufferGeometry): number {
  const count = attributes.position ? (index ?? attributes.position).count : 0;
  return count - (count % 3);
}

const copiesOf = (mesh: Mesh): number => (mesh instanceof InstancedMesh ? mesh.count : 1);

/** Every triangle under `root`, where a renderer would draw it, as nine numbers. Lines and points are left out. */
export async function flatten(root: Object3D, pause: Pause): Promise<Float64Array> {
  const meshes: Mesh[] = [];
  root.updateMatrixWorld(true);
  root.traverse((object) => {
    if (object instanceof Mesh) meshes.push(object as Mesh);
  });
  const corners = meshes.reduce((sum, mesh) => sum + copiesOf(mesh) * cornerCount(mesh.geometry), 0);
  checkCount(corners / 3);

  const numbers = new Float64Array(3 * corners);
  const [p, matrix] = [new Vector3(), new Matrix4()];
  let at = 0;
  for (const mesh of meshes) {
    const count = cornerCount(mesh.geometry);
    for (let copy = 0; copy < copiesOf(mesh); copy++) {
      if (mesh instanceof InstancedMesh) mesh.getMatrixAt(copy, matrix);
      else matrix.identity();
      matrix.premultiply(mesh.matrixWorld);
      for (let i = 0; i < count; i++, at += 3) {
        if (at % 4096 === 0) await pause(at / numbers.length);
        mesh
          .getVertexPosition(mesh.geometry.index?.getX(i) ?? i, p)
          .applyMatrix4(matrix)
          .toArray(numbers, at);
      }
    }
  }
  return numbers;
}
