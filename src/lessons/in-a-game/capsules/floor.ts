import { along, type Vec3 } from "../../../geometry/vector.ts";

const REACH = 5;

const tidy = (value: number): number => Math.max(-REACH, Math.min(REACH, Number(value.toFixed(2)) + 0));

/** The point of the floor that lies behind `p` for someone who looks along `sight`. */
export function onFloor(p: Vec3, sight: Vec3): Vec3 {
  const [x, , z] = along(p, sight, -p[1] / sight[1]);
  return [tidy(x), 0, tidy(z)];
}
