import { BoxGeometry, Color, InstancedMesh, MeshLambertMaterial } from "three";
import { spanning } from "../../../drawing/placements.ts";
import type { OBB } from "../../../geometry/index.ts";
import { scale } from "../../../geometry/vector.ts";
import { MOST_BOXES } from "./crowd.ts";

/** Hundreds of boxes in one draw call. */
export class Swarm extends InstancedMesh<BoxGeometry, MeshLambertMaterial> {
  constructor() {
    super(new BoxGeometry(2, 2, 2), new MeshLambertMaterial({ toneMapped: false }), MOST_BOXES);
    this.count = 0;
    this.frustumCulled = false;
    this.setColorAt(0, new Color());
  }

  show(boxes: readonly OBB[], colors: readonly Color[]): void {
    this.count = boxes.length;
    boxes.forEach(({ center, axes: [x, y, z], halfSize: [hx, hy, hz] }, i) => {
      this.setMatrixAt(i, spanning(center, scale(x, hx), scale(y, hy), scale(z, hz)));
      this.setColorAt(i, colors[i]!);
    });
    this.instanceMatrix.needsUpdate = this.instanceColor!.needsUpdate = true;
  }

  free(): void {
    for (const part of [this.geometry, this.material, this]) part.dispose();
  }
}
