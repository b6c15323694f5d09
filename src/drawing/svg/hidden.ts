import { intersects } from "../../geometry/intersects.ts";
import { makeShape } from "../../geometry/makeShape.ts";
import type { Shape } from "../../geometry/shapes.ts";
import { along, length, normalize, type Vec3 } from "../../geometry/vector.ts";
import type { MeshForm } from "../forms.ts";
import type { Face, Picture } from "../picture.ts";
import type { Projection } from "../Projection.ts";
import { endsOf, polygonsOf } from "./surfaces.ts";

/** An edge on a face is not behind it. */
const LIFT_PIXELS = 1.5;

const meshes = new WeakMap<MeshForm, Shape>();

function shapeOf(face: Face, view: Projection): Shape | null {
  const { form, placement } = face;
  const { at, x, y, z } = placement;
  const axes = [normalize(x), normalize(y), normalize(z)] as const;
  switch (form.kind) {
    case "ball":
    case "capsule": {
      const [start, end] = endsOf(face);
      return { kind: "capsule", start, end, radius: length(x) };
    }
    case "box":
      return length(x) * length(y) * length(z) > 0
        ? {
            kind: "obb",
            center: at,
            halfSize: [length(x), length(y), length(z)],
            axes,
            quaternion: [0, 0, 0, 1],
          }
        : makeShape("hull", { points: polygonsOf(face, view).flat() });
    case "triangle":
      return { kind: "triangle", a: at, b: along(at, x, 1), c: along(at, y, 1) };
    case "mesh":
      // A form is always drawn at one size, so its tree can be kept.
      if (form.indices.length === 0) return null;
      if (!meshes.has(form)) {
        const vertices = Float64Array.from(form.vertices, (part) => part * length(x));
        meshes.set(form, makeShape("triangleMesh", { vertices, indices: form.indices }));
      }
      return { ...meshes.get(form)!, position: at, axes } as Shape;
    case "disc":
    case "cone":
      return null;
  }
}

/** Tells whether a point is behind a body: whether the line of sight from it meets one. */
export function hiddenIn({ faces, view }: Picture): (p: Vec3) => boolean {
  const bodies = faces
    .filter(({ style }) => style.layer === "body" || style.layer === "opaque")
    .flatMap((face) => shapeOf(face, view) ?? []);
  return (p) => {
    const direction = view.towardsEye(p);
    const sight: Shape = {
      kind: "ray",
      origin: along(p, direction, LIFT_PIXELS * view.pixelSize(p)),
      direction,
    };
    return bodies.some((body) => intersects(sight, body));
  };
}
