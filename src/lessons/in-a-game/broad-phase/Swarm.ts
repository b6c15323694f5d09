import { BufferAttribute, BufferGeometry, Mesh, MeshLambertMaterial, type Color } from "three";
import type { OBB } from "../../../geometry/index.ts";
import { along } from "../../../geometry/vector.ts";
import { CUBE_CORNERS, CUBE_FACES } from "../mesh.ts";
import { MOST_BOXES } from "./crowd.ts";

const INDICES = CUBE_FACES.flat();
const perCorner = (): BufferAttribute => new BufferAttribute(new Float32Array(MOST_BOXES * 8 * 3), 3);

/** Hundreds of boxes as one mesh, in one draw call. */
export class Swarm extends Mesh<BufferGeometry, MeshLambertMaterial> {
  readonly #positions = perCorner();
  readonly #colors = perCorner();

  constructor() {
    super(
      new BufferGeometry(),
      new MeshLambertMaterial({ flatShading: true, vertexColors: true, toneMapped: false }),
    );
    this.frustumCulled = false;
    this.geometry
      .setAttribute("position", this.#positions)
      .setAttribute("color", this.#colors)
      .setIndex(Array.from({ length: MOST_BOXES }, (_, box) => INDICES.map((i) => 8 * box + i)).flat());
  }

  show(boxes: readonly OBB[], colors: readonly Color[]): void {
    boxes.forEach(({ center, axes: [u, v, w], halfSize: [hx, hy, hz] }, box) => {
      const { r, g, b } = colors[box]!;
      CUBE_CORNERS.forEach(([x, y, z], i) => {
        this.#positions.setXYZ(8 * box + i, ...along(along(along(center, u, x * hx), v, y * hy), w, z * hz));
        this.#colors.setXYZ(8 * box + i, r, g, b);
      });
    });
    this.geometry.setDrawRange(0, boxes.length * INDICES.length);
    this.#positions.needsUpdate = this.#colors.needsUpdate = true;
  }

  free(): void {
    this.geometry.dispose();
    this.material.dispose();
  }
}
