import type { Region } from "../../drawing/painter.ts";
import { formatNumber } from "../../explain/format.ts";
import type { Mark } from "../../explain/marks.ts";
import { closestPoint } from "../../geometry/closestPoint.ts";
import { ray, type Shape, type TriangleMesh } from "../../geometry/index.ts";
import { PlacedMesh } from "../../geometry/mesh/PlacedMesh.ts";
import { raycast } from "../../geometry/raycast/raycast.ts";
import { sharedSet } from "../../geometry/sharedSet.ts";
import { along, dot, sub } from "../../geometry/vector.ts";
import type { ReadoutWords } from "./finding.ts";
import type { Measure } from "./measure.ts";

/** What two shapes share, where that is a point, a line, a circle or a polygon. */
export function sharedMarks(a: Shape, b: Shape, region: Region): Mark[] {
  const shared = sharedSet(a, b);
  const tone = "hit";
  if (!shared) return [];
  switch (shared.kind) {
    case "line": {
      const { through, direction } = shared;
      return [
        { ...shared, tone, through: along(through, direction, dot(sub(region.center, through), direction)) },
      ];
    }
    case "ray": {
      const nearest = closestPoint(ray(shared), region.center);
      return [
        {
          kind: "segment",
          tone,
          start: shared.origin,
          end: along(nearest, shared.direction, 1.2 * region.radius),
        },
      ];
    }
    case "point":
    case "segment":
    case "circle":
    case "polygon":
      return [{ ...shared, tone }];
  }
}

export function triangleMark(mesh: TriangleMesh, index: number): Mark {
  const { a, b, c } = new PlacedMesh(mesh).triangle(index);
  return { kind: "polygon", tone: "hit", points: [a, b, c] };
}

/** A ray's hit, the closest points and the gap, or the way out of an overlap. */
export function contactMarks(
  a: Shape,
  b: Shape,
  { contact, triangle, isWayOut }: Measure,
  [nameA, nameB]: readonly [string, string],
  words: ReadoutWords["marks"],
): Mark[] {
  const hit = a.kind === "ray" ? raycast(a, b) : b.kind === "ray" ? raycast(b, a) : null;
  const mesh = [b, a].find((shape) => shape.kind === "triangleMesh");
  if (hit) {
    const spot: Mark = {
      kind: "point",
      tone: "hit",
      at: hit.point,
      label: `t = ${formatNumber(hit.distance)}`,
    };
    return mesh ? [triangleMark(mesh, hit.triangle!), spot] : [spot];
  }
  if (!contact) return [];
  const { relation, distance, pointA, pointB } = contact;
  const planes = a.kind === "plane" && b.kind === "plane";
  if (relation === "separate") {
    return [
      {
        kind: "segment",
        tone: "gap",
        stroke: "dashed",
        start: pointA,
        end: pointB,
        label: words.gap.text({ size: formatNumber(distance) }),
      },
      { kind: "point", tone: "gap", at: pointA },
      { kind: "point", tone: "gap", at: pointB },
    ];
  }
  if (planes) return [];
  const met = mesh ? [triangleMark(mesh, triangle!)] : [];
  if (mesh ? !isWayOut : relation === "touching")
    return [...met, { kind: "point", tone: "hit", at: mesh === b ? pointB : pointA }];
  // It is the second shape that moves out, unless that is a plane or a mesh.
  const [start, end, mover] =
    b.kind === "plane" || b === mesh ? [pointA, pointB, nameA] : [pointB, pointA, nameB];
  const label = words.wayOut.text({ a: mover, size: formatNumber(-distance) });
  return [...met, { kind: "arrow", tone: "ink", start, end, label }];
}
