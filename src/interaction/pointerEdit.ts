import { Quaternion, Vector3 } from "three";
import type { Pixel } from "../drawing/Projection.ts";
import { add, along, dot, reject, sub, unit, type Vec3 } from "../geometry/vector.ts";
import type { Fields } from "../scene/member.ts";
import type { Handle } from "./Handle.ts";
import type { Workspace } from "./Workspace.ts";

export interface Grab {
  readonly handle: Handle;
  /** The view when the drag began, so that a camera in motion does not drag the shape along. */
  readonly space: Workspace;
  /** The point in the world that follows the pointer. */
  readonly held: Vec3;
  readonly from: Pixel;
}

const UP: Vec3 = [0, 1, 0];
// Seen more nearly end-on than this, an axis or the ground would turn a twitch into a leap.
const GRAZING = 0.15;

/** The edit of a drag to `to`: across the screen or along a plane, and `shift` changes which. */
export function pointerEdit(
  { handle, space, held, from }: Grab,
  to: Pixel,
  shift: boolean,
  usual: Vec3 | null,
): Fields {
  const { projection } = space;
  const wanted = usual ? (shift ? null : usual) : shift ? UP : null;
  const alongPlane =
    wanted && !space.flat && handle.motion === "free" && Math.abs(dot(projection.back, wanted)) > GRAZING;
  const normal = alongPlane ? wanted : projection.back;
  const onDragPlane = (pixel: Pixel): Vec3 => {
    const { origin, direction } = projection.rayThrough(pixel);
    const slope = dot(direction, normal);
    const ahead = -Math.sign(dot(projection.back, normal));
    const safeSlope = ahead * Math.max(ahead * slope, GRAZING / 2);
    const near = along(origin, direction, dot(sub(held, origin), normal) / safeSlope);
    return along(near, normal, dot(sub(held, near), normal));
  };
  const pull = space.localVector(sub(onDragPlane(to), onDragPlane(from)));
  // Whole hundredths, in a scene of ordinary size: the numbers shown stay exact, and touching can be hit.
  const grain = space.step / 10;
  const snap = (value: number): number => Math.round(value / grain) * grain;

  switch (handle.motion) {
    case "free":
      return handle.shift([snap(pull[0]), snap(pull[1]), snap(pull[2])]);
    case "slide": {
      const onScreen = along(handle.axis, space.back, -dot(handle.axis, space.back));
      const foreshortening = dot(onScreen, onScreen);
      if (foreshortening < GRAZING ** 2) return handle.slide(snap(dot(pull, space.up)));
      return handle.slide(snap(dot(pull, onScreen) / Math.max(foreshortening, GRAZING)));
    }
    case "turn": {
      const inPlane = (v: Vec3): Vec3 => (space.flat ? reject(v, space.flat) : v);
      const arm = inPlane(sub(handle.at, handle.pivot));
      const before = unit(arm) ?? (space.flat ? space.right : space.back);
      const after = unit(add(arm, inPlane(pull))) ?? before;
      return handle.turn(new Quaternion().setFromUnitVectors(new Vector3(...before), new Vector3(...after)));
    }
  }
}
