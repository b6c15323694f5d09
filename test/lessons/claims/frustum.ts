import { expect } from "vitest";
import { Box3, Frustum, Matrix4, PerspectiveCamera, Vector3 } from "three";
import { ASPECT, cameraOf, cull } from "../../../src/lessons/meshes/frustum/cull.ts";
import { SIDES } from "../../../src/lessons/meshes/frustum/planes.ts";

/** The same camera's frustum, as three.js makes it. */
function frustumOf(scene) {
  const { eye, near, far } = cameraOf(scene);
  const camera = new PerspectiveCamera(scene.dial("fieldOfView"), ASPECT, near, far);
  camera.position.set(...eye);
  camera.lookAt(0, 0, 0);
  camera.updateMatrixWorld();
  return new Frustum().setFromProjectionMatrix(
    new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse),
  );
}

const claim = (word, sides, centreInView) => ({
  word,
  holds(scene) {
    const { failed, gap } = cull(scene);
    const [center, half] = ["center", "halfSize"].map((field) => new Vector3(...scene.shape("box")[field]));
    expect(failed.map((i) => SIDES[i])).toEqual(sides);
    expect(gap <= 0).toBe(word === "Drawn");
    const box = new Box3().setFromCenterAndSize(center, half.multiplyScalar(2));
    expect(frustumOf(scene).intersectsBox(box)).toBe(word !== "Culled");
    expect(frustumOf(scene).containsPoint(center)).toBe(centreInView);
  },
});

export const cases = {
  "in-view": claim("Drawn", [], true),
  culled: claim("Culled", ["right"], false),
  "partly-in-view": claim("Drawn", [], false),
  "too-far": claim("Culled", ["far"], false),
  "large-box": claim("Drawn for nothing", [], false),
  challenge: claim("Drawn", [], true),
};

export const solution = { box_center_x: 1.8, box_center_z: 2.8 };
export const nearMiss = { box_center_x: 1.8, box_center_z: 2.6 };
export const falsePasses = {
  "a larger box": { ...solution, box_halfSize_x: 1.6 },
  "a box that is culled": { box_center_z: 4 },
};

export function quotes(of) {
  const reach = (preset, side) => cull(of(preset).scene).reaches[SIDES.indexOf(side)];
  return {
    "For the right plane": reach("culled", "right"),
    "reaches in by": reach("partly-in-view", "right"),
    "but starts": -reach("too-far", "far"),
    "yet it stays": cull(of("large-box").scene).gap,
  };
}
