import type { ReactNode } from "react";
import { dashed, label, point, polygon } from "../../../explain/draw.ts";
import type { Mark } from "../../../explain/index.ts";
import { triangleOf } from "../../../explain/routines/tree.ts";
import type { Ray, RayHit } from "../../../geometry/index.ts";
import { Marks, TriangleMesh } from "../../../index.ts";
import { along, type Vec3 } from "../../../vector.ts";
import { Switch, type LessonStateProps, type Say } from "../../frame/index.ts";
import { COLORS } from "../../kit/colors.ts";
import { formatNumber } from "../../kit/numbers.ts";
import { countIn } from "./count.ts";
import { windingNumber, zeroWeights } from "./crossings.ts";
import { HOLE, HOLED } from "./trough.ts";

const holeMarks = (say: Say): Mark[] => [
  ...HOLE.map((corner, i) => dashed(corner, HOLE[(i + 1) % HOLE.length]!, "gap")),
  label([2.5, -0.8, 0], "gap", say`hole`),
];

/** A ray that leaves the plane of the page looks much like one that does not, so its shadow there is drawn. */
function depthMarks({ origin, direction }: Ray, say: Say): Mark[] {
  const degrees = Math.round((Math.asin(direction[2]) * 180) / Math.PI);
  if (degrees === 0) return [];
  const tip = along(origin, direction, 2.5);
  const shadow: Vec3 = [tip[0], tip[1], origin[2]];
  const text = degrees > 0 ? say`${degrees}° towards you` : say`${-degrees}° away from you`;
  return [dashed(origin, shadow, "muted"), dashed(shadow, tip, "a", text)];
}

export function Drawing({ scene }: LessonStateProps): ReactNode {
  const { mesh, hits, places } = countIn(scene);
  const marks = [
    ...(mesh === HOLED ? holeMarks(scene.say) : []),
    ...depthMarks(scene.shape("ray", "ray"), scene.say),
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

function describe(place: readonly RayHit[], say: Say): string {
  const [count, zeros] = [place.length, Math.max(...place.map(zeroWeights))];
  return zeros === 0
    ? say`${count} at a face`
    : zeros === 1
      ? say`${count} at an edge`
      : say`${count} at a corner`;
}

export function Notes({ scene, set }: LessonStateProps): ReactNode {
  const { mesh, places, truth } = countIn(scene);
  const winding = windingNumber(scene.shape("ray", "ray").origin, mesh);
  return (
    <div className="tangency-working">
      <div>
        <b>{scene.say`Triangles hit:`}</b>{" "}
        {places.map((place) => describe(place, scene.say)).join(" + ") || scene.say`none`}
      </div>
      <div>
        <b>{scene.say`Winding number:`}</b>{" "}
        {truth === "on the surface" ? scene.say`none on the surface` : formatNumber(winding)}
      </div>
      <Switch name="hole" scene={scene} set={set} />
    </div>
  );
}
