import { blame } from "../../drawing/problems.ts";
import { readPosition, refuse } from "../../geometry/fields.ts";
import { distance, type Vec3, type Vec3Input } from "../../geometry/vector.ts";

export interface CameraProp {
  /** Where the camera starts. By default, far enough back to frame the scene. */
  position?: Vec3Input;
  /** What it looks at. By default, the middle of the scene. */
  target?: Vec3Input;
  projection?: "perspective" | "orthographic";
}

export interface CameraChoice {
  readonly position?: Vec3;
  readonly target?: Vec3;
  readonly parallel?: boolean;
  /** What is wrong with the prop, which is then ignored. */
  readonly problem?: string;
}

export function readCamera(prop: CameraProp | undefined): CameraChoice {
  try {
    const { position: from, target: at, projection = "perspective", ...rest } = prop ?? {};
    if (Object.keys(rest).length > 0)
      refuse("figure", "camera", "takes position, target and projection", prop);
    if (projection !== "perspective" && projection !== "orthographic") {
      refuse("figure", "camera.projection", 'must be "perspective" or "orthographic"', projection);
    }
    const position = from === undefined ? from : readPosition("figure", "camera.position", from);
    const target = at === undefined ? at : readPosition("figure", "camera.target", at);
    if (position && target && distance(position, target) === 0) {
      refuse("figure", "camera.position", "must differ from camera.target", position);
    }
    return { position, target, parallel: projection === "orthographic" };
  } catch (error) {
    return { problem: blame("<Figure>", error) };
  }
}
