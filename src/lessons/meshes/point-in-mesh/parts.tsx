import type { ReactNode } from "react";
import { dashed, label, point, polygon } from "../../../explain/draw.ts";
import type { Mark } from "../../../explain/index.ts";
import { triangleOf } from "../../../explain/routines/tree.ts";
import type { RayHit } from "../../../geometry/index.ts";
import { Marks, TriangleMesh } from "../../../index.ts";
import type { LessonStateProps } from "../../frame/index.ts";
import { COLORS } from "../../kit/colors.ts";
import { formatNumber } from "../../kit/numbers.ts";
import { countIn } from "./count.ts";
import { windingNumber, zeroWeights } from "./crossings.ts";
import { HOLE, HOLED } from "./trough.ts";

const HOLE_MARKS: Mark[] = [
  ...HOLE.map((corner, i) => dashed(corner, HOLE[(i + 1) % HOLE.length]!, "gap")),
  label([2.5, -0.8, 0], "gap", "hole"),
];

export function Drawing({ scene }: LessonStateProps): ReactNode {
  const { mesh, hits, places } = countIn(scene);
  const marks = [
    ...(mesh === HOLED ? HOLE_MARKS : []),
    ...hits.map((hit) => {
      const { a, b, c } = triangleOf(mesh, hit.triangle!);
      return polygon([a, b, c], "b");
    }),
    ...places.map((place) =>
      point(place[0]!.point, "ink", place.map((hit) => hits.indexOf(hit) + 1).join(", ")),
    ),
  ];
  return (
    <>
      <TriangleMesh vertices={mesh.vertices} indices={mesh.indices} color={COLORS.muted} passive />
      <Marks marks={marks} />
    </>
  );
}

function describe(place: readonly RayHit[]): string {
  const where = ["a face", "an edge", "a corner"][Math.max(...place.map(zeroWeights))];
  return `${place.length} at ${where}`;
}

export function Notes({ scene, set }: LessonStateProps): ReactNode {
  const { mesh, places, truth } = countIn(scene);
  const winding = windingNumber(scene.shape("ray", "ray").origin, mesh);
  return (
    <div className="tangency-working">
      <div>
        <b>Triangles hit:</b> {places.map(describe).join(" + ") || "none"}
      </div>
      <div>
        <b>Winding number:</b> {truth === "on the surface" ? "none on the surface" : formatNumber(winding)}
      </div>
      <label className="tangency-switch">
        <input
          type="checkbox"
          checked={mesh === HOLED}
          onChange={({ target }) => set({ hole: Number(target.checked) })}
        />
        Take out the right-hand wall
      </label>
    </div>
  );
}
