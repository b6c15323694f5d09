import type { ReactNode } from "react";
import { arrow, dashed, point, thick, thin } from "../../../explain/draw.ts";
import type { Mark } from "../../../explain/index.ts";
import type { Plane } from "../../../geometry/index.ts";
import { ORIGIN } from "../../../geometry/vector.ts";
import { Angle, Marks } from "../../../index.ts";
import { along, dot, scale, type Vec3 } from "../../../vector.ts";
import type { LessonDefinition, LessonState, LessonStateProps, Verdict } from "../../frame/index.ts";
import { COLORS } from "../../kit/colors.ts";
import { formatNumber, NOISE, tex } from "../../kit/numbers.ts";
import { finding } from "../../kit/verdicts.ts";
import { Working } from "../../kit/Working.tsx";
import { axisLine } from "../axisLine.ts";
import { signedDistance } from "../measures.ts";
import { presets } from "./cases.ts";
import { ko } from "./ko.ts";

function measure(scene: LessonState): { p: Vec3; plane: Plane; n: Vec3; d: number; s: number } {
  const [p, plane] = [scene.shape("p", "point").position, scene.shape("plane", "plane")];
  return { p, plane, n: plane.normal, d: plane.distance, s: signedDistance(plane, p) };
}

const comparing = (scene: LessonState): boolean => scene.preset === presets["two-conventions"];
const named = (name: string, value: number): string => `${name} = ${formatNumber(value)}`;

/** The plane that these numbers mean in n · p + d = 0, and the way from it to p. */
function mirrorMarks(p: Vec3, n: Vec3, d: number): Mark[] {
  const s = dot(n, p) + d;
  const foot = along(p, n, -s);
  return [
    { kind: "plane", through: scale(n, -d), normal: n, radius: 2.6, tone: "hit" },
    point(scale(n, -d), "hit", "n · p + d = 0"),
    point(scale(n, d), "b", "n · p = d"),
    point(foot, "hit"),
    arrow(foot, p, "hit", named("s′", s)),
  ];
}

function Drawing({ scene }: LessonStateProps): ReactNode {
  const { p, n, d, s } = measure(scene);
  const [nearOrigin, foot, shadow] = [scale(n, d), along(p, n, -s), scale(n, dot(n, p))];
  const ruler = [
    thick(ORIGIN, nearOrigin, "b", named("d", d)),
    dashed(p, shadow, "muted"),
    dashed(foot, nearOrigin, "b"),
    point(shadow, "a", named("n · p", dot(n, p))),
  ];
  return (
    <>
      <Marks
        marks={[
          ...axisLine(n),
          // A stretch of the axis that counts as part of the scene, which sets the size of the plane's disc.
          thin(scale(n, -2.3), scale(n, 2.3), "muted"),
          point(ORIGIN, "ink", "0"),
          point(foot, "b"),
          arrow(foot, p, "gap", named("s", s)),
          ...(comparing(scene) ? mirrorMarks(p, n, d) : ruler),
        ]}
      />
      {!comparing(scene) && Math.abs(s) > NOISE && (
        <Angle vertex={foot} from={p} to={nearOrigin} color={COLORS.muted} label="" />
      )}
    </>
  );
}

function Notes({ scene }: LessonStateProps): ReactNode {
  const { p, n, d, s } = measure(scene);
  const product = tex`\tone{b}{n} \cdot \tone{a}{p}`;
  return (
    <Working
      rows={[
        tex`${product} = \tone{b}{${n}} \cdot \tone{a}{${p}} = ${dot(n, p)}`,
        tex`\tone{gap}{s} = ${product} - \tone{b}{d} = ${dot(n, p)} - ${d} = \tone{gap}{${s}}`,
        comparing(scene)
          ? tex`\tone{hit}{s'} = ${product} + \tone{b}{d} = ${dot(n, p)} + ${d} = \tone{hit}{${dot(n, p) + d}}`
          : tex`\text{${scene.say`foot`}} = \tone{a}{p} - \tone{gap}{s} \, \tone{b}{n} = ${along(p, n, -s)}`,
      ]}
    />
  );
}

function verdict(scene: LessonState): Verdict {
  const { s } = measure(scene);
  const [word, detail] =
    s > NOISE
      ? ["In front", scene.say`p is ${s} from the plane, on the side that n points to.`]
      : s < -NOISE
        ? ["Behind", scene.say`p is ${-s} from the plane, on the side that n points away from.`]
        : ["On the plane", "The signed distance of p is 0."];
  return finding(word, detail);
}

export const lesson: LessonDefinition = {
  translations: { ko },
  presets,
  challenge: {
    task: "Arrange the plane so that the origin is at least 0.5 in front of it, and p is at least 0.5 behind.",
    check(scene) {
      const { plane, s } = measure(scene);
      const ofOrigin = signedDistance(plane, ORIGIN);
      if (ofOrigin < 0.5)
        return scene.say`The origin has ${named("s", ofOrigin)}. Drag the tip of n to turn the plane.`;
      return s > -0.5 ? scene.say`The origin is in front, but p has ${named("s", s)}.` : null;
    },
    moral: "Look at d: it has turned negative. The origin's own signed distance is always −d.",
  },
  Drawing,
  Notes,
  verdict,
  grid: false,
};
