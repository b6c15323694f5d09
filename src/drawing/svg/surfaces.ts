import { coreOf } from "../../geometry/core/coreOf.ts";
import { along, length, scale, unit, cross, type Vec3 } from "../../geometry/vector.ts";
import { UNIT_BOX } from "../forms.ts";
import type { Face } from "../picture.ts";
import { place, type Placement } from "../placements.ts";
import type { Projection } from "../Projection.ts";
import { circle } from "./screen.ts";

const BOX_SIDES = coreOf(UNIT_BOX).faces();
const AROUND = 32;

/** The centres of the two balls at a capsule's ends, or twice a ball's own. */
export const endsOf = ({ form, placement: { at, z } }: Face): [Vec3, Vec3] =>
  form.kind === "capsule" ? [along(at, z, -1), along(at, z, 1)] : [at, at];

function roundSurface(face: Face): Vec3[][] {
  const { x, y } = face.placement;
  const pole = scale(unit(cross(x, y)) ?? x, length(x));
  const rings = endsOf(face).flatMap((at, half) =>
    Array.from({ length: AROUND / 4 + 1 }, (_, i) => {
      const up = Math.PI * ((2 * i) / AROUND + (half - 1) / 2);
      const ring: Placement = {
        at: along(at, pole, Math.sin(up)),
        x: scale(x, Math.cos(up)),
        y: scale(y, Math.cos(up)),
        z: pole,
      };
      return Array.from({ length: AROUND }, (__, k) =>
        place(ring, [Math.cos((2 * Math.PI * k) / AROUND), Math.sin((2 * Math.PI * k) / AROUND), 0]),
      );
    }),
  );
  return rings
    .slice(1)
    .flatMap((ring, i) => ring.map((p, k) => [p, ring.at(k - 1)!, rings[i]!.at(k - 1)!, rings[i]![k]!]));
}

/** A face's surface as convex polygons in the world. */
export function polygonsOf(face: Face, view: Projection): (readonly Vec3[])[] {
  const { form, placement } = face;
  const { at, x, y } = placement;
  switch (form.kind) {
    case "triangle":
      return [[at, along(at, x, 1), along(at, y, 1)]];
    case "box":
      return BOX_SIDES.map(({ corners }) => corners.map((p) => place(placement, p)));
    case "disc":
    case "cone":
      return [circle(view, at, x, y)];
    case "ball":
    case "capsule":
      return roundSurface(face);
    case "mesh": {
      const { vertices: v, indices } = form;
      const corner = (i: number): Vec3 => place(placement, [v[3 * i]!, v[3 * i + 1]!, v[3 * i + 2]!]);
      return Array.from({ length: indices.length / 3 }, (_, t) =>
        Array.from(indices.subarray(3 * t, 3 * t + 3), corner),
      );
    }
  }
}
