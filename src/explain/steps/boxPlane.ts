import type { Plane } from "../../geometry/shapes.ts";
import { along, scale, type Vec3 } from "../../geometry/vector.ts";
import type { Draft, StepContext } from "../pen.ts";
import { pure } from "../quantities.ts";
import { perAxis, toWorld, XYZ, type Box } from "../routines/views.ts";
import { boxPlane as words } from "../words/planes.ts";
import { AXIS_NAMES } from "../words/shared.ts";
import { arrow, dashed, point, pointer, segment, thick } from "./draw.ts";
import { dropTo, footOn, normalBeside, sideOf, signedDistance, signedDistanceRows } from "./terms.ts";

export type BoxPlaneSteps = {
  signedDistance(s: number): Draft;
  lean(leans: Vec3): Draft;
  radius(leans: Vec3, r: number): Draft;
  compare(s: number, r: number): Draft;
};

export function boxPlaneSteps(pen: StepContext, box: Box, plane: Plane): BoxPlaneSteps {
  const { tex } = pen;
  const { center, axes, halfSize } = box;
  const normal = normalBeside(pen, plane, center);
  const heading = signedDistance(plane, center) < 0 ? 1 : -1;
  const towards = scale(plane.normal, heading);
  // What the step for the radius finds, and the comparison shows again.
  let corner = center;
  let radiusRow = "";

  return {
    signedDistance: (s) => ({
      words: words.signedDistance,
      values: { side: sideOf(pen, s) },
      formula: signedDistanceRows(pen, plane, "c", center, s),
      marks: [normal, ...dropTo(pen, plane, center, "c", s)],
    }),
    lean: (leans) => ({
      words: pen.kinds[0] === "aabb" ? words.leanAligned : words.lean,
      formula: XYZ.map(
        (i) =>
          tex`n_${AXIS_NAMES[i]} = \B{${pure(plane.normal)}} \cdot \A{${pure(axes[i])}} = ${pure(leans[i])}`,
      ),
      marks: [
        pointer(center, plane.normal, pen.unit, "b", "n"),
        ...XYZ.map((i) =>
          pointer(center, axes[i], pen.unit, "a", `${AXIS_NAMES[i]}: ${pen.text(pure(leans[i]))}`),
        ),
      ],
    }),
    radius(leans, r) {
      const walk = perAxis((i) => (leans[i] * heading < 0 ? -halfSize[i] : halfSize[i]));
      const after = (count: number): Vec3 =>
        toWorld(
          box,
          perAxis((i) => (i < count ? walk[i] : 0)),
        );
      const terms = XYZ.map((i) => tex`\A{${halfSize[i]}} \times ${pure(Math.abs(leans[i]))}`);
      const reached = along(center, towards, r);
      corner = after(3);
      radiusRow = tex`\A{r} = ${terms.join(" + ")} = ${r}`;
      return {
        words: words.radius,
        formula: [
          tex`\A{r} = ${XYZ.map((i) => tex`\A{h_${AXIS_NAMES[i]}} \lvert n_${AXIS_NAMES[i]} \rvert`).join(" + ")}`,
          radiusRow,
        ],
        marks: [
          ...XYZ.map((i) => arrow(after(i), after(i + 1), "ink", pen.text(Math.abs(halfSize[i] * leans[i])))),
          point(corner, "a"),
          dashed(corner, reached, "muted"),
          thick(center, reached, "a", `r = ${pen.text(r)}`),
        ],
      };
    },
    compare(s, r) {
      const size = Math.abs(s);
      const foot = footOn(plane, center);
      // Beside the signed distance, so that both lengths can be seen.
      const start = along(center, pen.beside(plane.normal), -0.35 * Math.max(...halfSize));
      const end = along(start, towards, r);
      return {
        words: words[pen.outcome(size, r)],
        formula: [tex`\lvert s \rvert = \lvert ${s} \rvert = ${size}`, radiusRow, pen.versus(size, r)],
        marks: [
          point(center, "a"),
          point(foot, "b"),
          segment(center, foot, pen.tone, `|s| = ${pen.text(size)}`),
          thick(start, end, "a", `r = ${pen.text(r)}`),
          dashed(end, corner, "muted"),
          point(corner, "a"),
        ],
      };
    },
  };
}
