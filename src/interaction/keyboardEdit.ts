import { Quaternion, Vector3 } from "three";
import { WORLD_AXES } from "../geometry/rotation.ts";
import { cross, dot, scale, sub, unit, type Vec3 } from "../geometry/vector.ts";
import type { Fields } from "../scene/member.ts";
import type { Handle } from "./Handle.ts";
import type { Workspace } from "./Workspace.ts";

const KEYS = new Map<string, readonly [way: "right" | "up" | "back", sign: number]>([
  ["ArrowRight", ["right", 1]],
  ["ArrowLeft", ["right", -1]],
  ["ArrowUp", ["up", 1]],
  ["ArrowDown", ["up", -1]],
  ["PageUp", ["back", -1]],
  ["PageDown", ["back", 1]],
]);

const TURN_STEP = Math.PI / 36;
export const SHIFT_STEPS = 5;

/** A different coordinate axis for each way on the screen, so that one key changes one number. */
function screenAxes(space: Workspace): Record<"right" | "up" | "back", Vec3> {
  let unused = [...WORLD_AXES];
  const nearest = (way: Vec3): Vec3 => {
    const axis = unused.reduce((best, other) =>
      Math.abs(dot(other, way)) > Math.abs(dot(best, way)) ? other : best,
    );
    unused = unused.filter((other) => other !== axis);
    return scale(axis, dot(axis, way) < 0 ? -1 : 1);
  };
  return { right: nearest(space.right), up: nearest(space.up), back: nearest(space.back) };
}

/** The edit that a key makes, pressed so many times, or `null` for a key that is not ours. */
export function keyboardEdit(
  handle: Handle,
  space: Workspace,
  event: KeyboardEvent,
  times = 1,
): Fields | null {
  const key = KEYS.get(event.key);
  if (!key || event.ctrlKey || event.metaKey || event.altKey) return null;
  const [way, sign] = key;
  if (space.flat && way === "back") return null;
  const steps = sign * times * (event.shiftKey ? SHIFT_STEPS : 1);
  const axes = screenAxes(space);
  switch (handle.motion) {
    case "free":
      return handle.shift(scale(axes[way], steps * space.step));
    case "slide":
      return handle.slide((way === "back" ? -steps : steps) * space.step);
    case "turn": {
      // In a plane there is one way to turn: Right goes clockwise, and Up the other way.
      if (space.flat) {
        const angle = (way === "right" ? -steps : steps) * TURN_STEP;
        return handle.turn(new Quaternion().setFromAxisAngle(new Vector3(...space.flat), angle));
      }
      // The side that faces the reader goes the way of the arrow; the page keys roll.
      const about = { right: axes.up, up: scale(axes.right, -1), back: scale(axes.back, -1) }[way];
      // An arrow does not change when turned about itself, so its tip goes the way of the key instead.
      const tipping = handle.arrow && unit(cross(sub(handle.at, handle.pivot), axes[way]));
      return handle.turn(
        new Quaternion().setFromAxisAngle(new Vector3(...(tipping || about)), steps * TURN_STEP),
      );
    }
  }
}
