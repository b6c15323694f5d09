import type { Vec3 } from "../../../vector.ts";

const REACH = 5;

const tidy = (value: number): number => Math.max(-REACH, Math.min(REACH, Number(value.toFixed(2)) + 0));

/** The point of the floor under `p`, within the level. */
export const onFloor = ([x, , z]: Vec3): Vec3 => [tidy(x), 0, tidy(z)];
