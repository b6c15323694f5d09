import { tex, type ExplanationResult, type Mark } from "tangency/explain";
import type { Sphere } from "tangency/geometry";
import { distance } from "tangency/vector";

export function byDistance(a: Sphere, b: Sphere): ExplanationResult {
  const d = distance(a.center, b.center);
  const intersects = d <= a.radius + b.radius;
  const line: Mark = { kind: "segment", tone: "ink", start: a.center, end: b.center, tex: "d" };
  return {
    method: "By distance",
    intersects,
    code: "const d = distance(a.center, b.center);\nreturn d <= a.radius + b.radius;",
    steps: [
      {
        title: "Measure",
        sentence: "Measure from one centre to the other.",
        formula: tex`d = ${d}`,
        marks: [line],
        lines: [1],
      },
      {
        title: "Compare",
        sentence: intersects ? "The two radii span that distance." : "The two radii fall short of it.",
        formula: tex`${d} ${intersects ? "\\le" : ">"} \tone{a}{${a.radius}} + \tone{b}{${b.radius}}`,
        marks: [{ ...line, tone: intersects ? "hit" : "gap" }],
        lines: [2],
      },
    ],
  };
}
