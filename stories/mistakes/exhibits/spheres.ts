// oxlint-disable import/default -- Vite gives a ?raw import its default export
import { formatNumber } from "../../../src/explain/format.ts";
import type { Mark } from "../../../src/explain/marks.ts";
import { BOX_EDGES, cornersOf } from "../../../src/geometry/box.ts";
import { aabb, type AABB, type Sphere } from "../../../src/geometry/index.ts";
import { distance } from "../../../src/geometry/vector.ts";
import * as code from "../code/touching.ts";
import source from "../code/touching.ts?raw";
import type { Mistake } from "../mistake.ts";

export const boxAround = ({ center, radius }: Sphere): AABB =>
  aabb({ center, halfSize: [radius, radius, radius] });

export function outline(box: AABB): Mark[] {
  const corners = cornersOf(box);
  return BOX_EDGES.map(([from, to]) => ({
    kind: "segment",
    start: corners[from]!,
    end: corners[to]!,
    stroke: "dashed",
    tone: "muted",
  }));
}

export const touching: Mistake<Sphere, Sphere> = {
  code,
  source,
  preset: {
    description: "Two spheres that touch at one point, each in a dashed box. The boxes touch too.",
    shapes: {
      a: { kind: "sphere", label: "A", center: [-1, 1, 0], radius: 1 },
      b: { kind: "sphere", label: "B", center: [1, 1, 0], radius: 1 },
    },
    view: [0.12, 0.25, 1],
    zoom: 0.9,
  },
  snap: 0.25,
  fault:
    "The sphere test has < where the same program's box test has <=, so touching counts for the dashed boxes and not for the spheres. Drag B in and out: only the exact touch goes wrong.",
  mend: "A shape includes its surface, so one shared point is a hit. With <= in every test, all pairs follow the same rule.",
  evidence(a, b, say) {
    const [apart, reach] = [distance(a.center, b.center), a.radius + b.radius].map((x) =>
      formatNumber(x * x),
    );
    const boxes = code.boxes(boxAround(a), boxAround(b)) ? say`hit` : say`miss`;
    return say`It asks whether ${apart!} < ${reach!}. For the dashed boxes, the test with <= says ${boxes}.`;
  },
  marks: (a, b) => [a, b].map(boxAround).flatMap(outline),
};
