// oxlint-disable import/default -- Vite gives a ?raw import its default export
import { aabb, type Sphere, type Vec3 } from "../../../src/geometry/index.ts";
import * as centreCellCode from "../code/centreCell.ts";
import centreCellSource from "../code/centreCell.ts?raw";
import { cellsOf, cellSize } from "../code/helpers.ts";
import { PHANTOM, type Mistake } from "../mistake.ts";
import { outline } from "./spheres.ts";

export const centreCell: Mistake<Sphere, Sphere> = {
  code: centreCellCode,
  source: centreCellSource,
  preset: {
    description: "Two balls overlap across the wall between the cells of their centres.",
    shapes: {
      a: { kind: "sphere", label: "A", center: [-0.4, 1, 1], radius: 0.5 },
      b: { kind: "sphere", label: "B", center: [0.35, 1.15, 1], radius: 0.5 },
    },
    view: [0.15, 0.2, 1],
    target: [0, 1, 1],
    distance: 7,
  },
  marksAlone: true,
  fault:
    "Each ball is entered only in the cell of its centre, so these two are never a pair. Drag both into one cell: there the test is right.",
  mend: "Balls that meet share a point, and both are entered in that point's cell.",
  evidence(a, b, say) {
    const [one, other] = [a, b].map(({ center }) => cellsOf(center, 0, cellSize(a, b))[0]!);
    return say`The centres are in the cells (${one!}) and (${other!}).`;
  },
  marks(a, b) {
    const size = cellSize(a, b);
    const middle = (p: Vec3): Vec3 => p.map((x) => (Math.floor(x / size) + 0.5) * size) as unknown as Vec3;
    return [a, b]
      .flatMap(({ center }) =>
        outline(aabb({ center: middle(center), halfSize: [size / 2, size / 2, size / 2] })),
      )
      .map((edge) => ({ ...edge, ...PHANTOM }));
  },
};
