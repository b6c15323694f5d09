import { axesOf, boxPoint, type Box } from "../../geometry/box.ts";
import type { Plane } from "../../geometry/shapes.ts";
import { along, scale, type Vec3 } from "../../geometry/vector.ts";
import { wording, type Draft, type StepContext } from "../context.ts";
import { arrow, dashed, point, pointer, segment, thick } from "../draw.ts";
import { formatTerms } from "../format.ts";
import { pure } from "../quantities.ts";
import { perAxis } from "../xyz.ts";
import { signedDistance } from "../routines/closest.ts";
import { dropTo, footOn, normalBeside, sideOf, signedDistanceRows } from "./terms.ts";
import { AXIS_NAMES } from "./views.ts";

export type BoxPlaneSteps = {
  signedDistance(s: number): Draft;
  normal(parts: Vec3): Draft;
  radius(parts: Vec3, r: number): Draft;
  compare(s: number, r: number): Draft;
};

export function boxPlaneSteps(context: StepContext, box: Box, plane: Plane): BoxPlaneSteps {
  const { tex } = context;
  const words = context.words.projectedRadius;
  const { center, halfSize } = box;
  const counted = context.counted(axesOf(box));
  const normal = normalBeside(context, plane, center);
  const heading = signedDistance(plane, center) < 0 ? 1 : -1;
  const towards = scale(plane.normal, heading);
  // What the step for the radius finds, and the comparison shows again.
  let corner = center;
  let radiusRow = "";

  return {
    signedDistance: (s) => ({
      words: [...wording(words.centre, "sentence"), sideOf(context, s)],
      formula: signedDistanceRows(context, plane, "c", center, s),
      marks: [normal, ...dropTo(context, plane, center, "c", s)],
    }),
    normal: (parts) => ({
      words: wording(words.normal, box.kind),
      formula: counted.map(
        (i) =>
          tex`n_${AXIS_NAMES[i]} = \B{${pure(plane.normal)}} \cdot \A{${pure(axesOf(box)[i])}} = ${pure(parts[i])}`,
      ),
      marks: [
        pointer(center, plane.normal, context.unit, "b", "n"),
        ...counted.map((i) =>
          pointer(
            center,
            axesOf(box)[i],
            context.unit,
            "a",
            `${AXIS_NAMES[i]}: ${context.text(pure(parts[i]))}`,
          ),
        ),
      ],
    }),
    radius(parts, r) {
      const walk = perAxis((i) => (parts[i] * heading < 0 ? -halfSize[i] : halfSize[i]));
      const after = (count: number): Vec3 => boxPoint(box, ...perAxis((i) => (i < count ? walk[i] : 0)));
      const terms = counted.map((i) => tex`\A{${halfSize[i]}} \times ${pure(Math.abs(parts[i]))}`);
      const shares = perAxis((i) => Math.abs(halfSize[i] * parts[i]));
      const gains = formatTerms(shares.map((share) => (context.isZero(share) ? 0 : share)));
      const reached = along(center, towards, r);
      corner = after(3);
      radiusRow = tex`\A{r} = ${terms.join(" + ")} = ${r}`;
      return {
        words: wording(words.radius, "sentence"),
        formula: [
          tex`\A{r} = ${counted.map((i) => tex`\A{h_${AXIS_NAMES[i]}} \lvert n_${AXIS_NAMES[i]} \rvert`).join(" + ")}`,
          radiusRow,
        ],
        marks: [
          ...counted.map((i) => arrow(after(i), after(i + 1), "ink", gains[i])),
          point(corner, "a"),
          dashed(corner, reached, "muted"),
          thick(center, reached, "a", `r = ${context.text(r)}`),
        ],
      };
    },
    compare(s, r) {
      const size = Math.abs(s);
      const foot = footOn(plane, center);
      // Beside the signed distance, so that both lengths can be seen.
      const start = along(center, context.beside(plane.normal), -0.35 * Math.max(...halfSize));
      const end = along(start, towards, r);
      return {
        words: wording(words.compare, context.outcome(size, r)),
        formula: [tex`\lvert s \rvert = \lvert ${s} \rvert = ${size}`, radiusRow, context.versus(size, r)],
        marks: [
          point(center, "a"),
          point(foot, "b"),
          segment(center, foot, context.tone, `|s| = ${context.text(size)}`),
          thick(start, end, "a", `r = ${context.text(r)}`),
          dashed(end, corner, "muted"),
          point(corner, "a"),
        ],
      };
    },
  };
}
