import { fieldOf } from "./kinds.ts";
import { makeShape } from "./makeShape.ts";
import { intoFrame, type Posed } from "./pose.ts";
import type { Shape } from "./shapes.ts";
import { distance, reject, type Vec3 } from "./vector.ts";

/** Each list's last few shadows, with the directions in its own frame that cast them. */
const shadows = new WeakMap<object, { normal: Vec3; list: object }[]>();
const MOST_SHADOWS = 8;
/** Turning a shape about the normal changes that direction by no more than this. */
const ROUNDING = 1e-13;

/** It keeps its turn, so while it moves and turns within the plane it keeps its list too. */
export function flattenPosed(shape: Posed, planeNormal: Vec3): Shape {
  const [name, list] = shape.kind === "hull" ? ["points", shape.points] : ["vertices", shape.vertices];
  const normal = intoFrame(shape, planeNormal);
  const position = reject(shape.position, planeNormal);
  const known = shadows.get(list) ?? [];
  const kept = known.find((shadow) => distance(shadow.normal, normal) <= ROUNDING);
  if (kept) return makeShape(shape.kind, { ...shape, position, [name]: kept.list });
  const numbers = list.flat();
  const points = Array.from({ length: numbers.length / 3 }, (_, i) =>
    reject([numbers[3 * i]!, numbers[3 * i + 1]!, numbers[3 * i + 2]!], normal),
  );
  const flat = makeShape(shape.kind, { ...shape, position, [name]: points });
  shadows.set(list, [{ normal, list: fieldOf(flat, name) as object }, ...known].slice(0, MOST_SHADOWS));
  return flat;
}
