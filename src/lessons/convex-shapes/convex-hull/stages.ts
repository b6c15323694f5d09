import { dashed, point, polygon, thick } from "../../../explain/draw.ts";
import type { Mark } from "../../../explain/index.ts";
import { hull } from "../../../geometry/index.ts";
import { along, type Vec3 } from "../../../vector.ts";
import type { Verdict, Say } from "../../frame/index.ts";
import { finding } from "../../kit/verdicts.ts";
import { firstFaces, heightAbove, normalOf, quickhull, type Face, type Round } from "./quickhull.ts";

/** One picture of the hull as it grows. */
export interface Stage {
  readonly corners: readonly Vec3[];
  readonly marks: readonly Mark[];
  readonly verdict: Verdict;
}

const cornersOf = (faces: readonly Face[]): Vec3[] => [...new Set(faces.flat())];

function stagesOf({ before, point: p, base, visible, horizon, after }: Round, say: Say): Stage[] {
  const height = heightAbove(base, p);
  const seen =
    visible.length === 1
      ? say`The point sees 1 face, which goes.`
      : say`The point sees ${visible.length} faces, which go.`;
  return [
    {
      corners: cornersOf(before),
      marks: [
        polygon(base, "b"),
        dashed(along(p, normalOf(base), -height), p, "b", say`${height}`),
        point(p, "hit", say`furthest`),
      ],
      verdict: finding(
        "Furthest point",
        say`It is ${height} above the plane of the orange face. No point is higher above any face.`,
      ),
    },
    {
      corners: cornersOf(before),
      marks: [
        ...visible.map((face) => polygon(face, "b")),
        ...horizon.map(([from, to]) => thick(from, to, "hit")),
        point(p, "hit", say`furthest`),
      ],
      verdict: finding(
        "Horizon",
        say`${seen} The ${horizon.length} pink edges around what it sees are the horizon.`,
      ),
    },
    {
      corners: cornersOf(after),
      marks: [
        ...horizon.flatMap((edge) => [polygon([...edge, p], "gap"), thick(...edge, "hit")]),
        point(p, "hit"),
      ],
      verdict: finding(
        "New faces",
        say`Each edge of the horizon is joined to the point: ${horizon.length} new faces, and ${after.length} in all.`,
      ),
    },
  ];
}

export function stagesFor(points: readonly Vec3[], say: Say): Stage[] {
  const { faces, rounds } = quickhull(points);
  if (faces.length === 0) {
    return [
      {
        corners: points,
        marks: [],
        verdict: finding("Flat", "The points lie in one plane, so no tetrahedron can start the hull."),
      },
    ];
  }
  const corners = cornersOf(faces);
  const merged = hull({ points: corners }).surface;
  const tally = say`${merged.corners.length} of the ${points.length} points are corners.`;
  const sides =
    merged.faces.length === faces.length
      ? say`It has ${faces.length} faces.`
      : say`Its ${faces.length} triangles merge into ${merged.faces.length} faces.`;
  return [
    {
      corners: cornersOf(firstFaces(points)),
      marks: [],
      verdict: finding("Start", "Four points that are far apart make the first hull."),
    },
    ...rounds.flatMap((round) => stagesOf(round, say)),
    { corners, marks: [], verdict: finding("Done", say`No point is outside. ${tally} ${sides}`) },
  ];
}
