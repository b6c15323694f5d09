import type { Contact } from "../../geometry/index.ts";
import { surrounds } from "../../geometry/mesh/surrounds.ts";
import { meets, misses, type Finding, type Subject } from "./finding.ts";
import type { Measure } from "./measure.ts";

export function meshVerdict(
  a: Subject,
  b: Subject,
  between: Contact,
  { triangle, isWayOut }: Measure,
): Finding {
  if (between.relation === "separate") {
    const size = between.distance;
    if (b.shape.kind === "triangleMesh" && surrounds(b.shape, between.pointA))
      return misses("separate", "noInside", { a, b, size });
    if (a.shape.kind === "triangleMesh" && surrounds(a.shape, between.pointB))
      return misses("separate", "noInside", { a: b, b: a, size });
    return misses("separate", "apart", { a, b, size });
  }
  const named = b.shape.kind === "triangleMesh" ? { a, b } : { a: b, b: a };
  const values = { ...named, triangle: String(triangle), size: -between.distance };
  return isWayOut ? meets("overlapping", "sunkInMesh", values) : meets("meeting", "meetsTriangle", values);
}
