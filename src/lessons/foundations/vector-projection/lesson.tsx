import type { ReactNode } from "react";
import { arrow, dashed, label, point, thick } from "../../../explain/draw.ts";
import { ORIGIN, unit } from "../../../geometry/vector.ts";
import { Angle, Arrow, Marks } from "../../../index.ts";
import { along, length, scale, type Vec3 } from "../../../vector.ts";
import type { LessonDefinition, LessonState, LessonStateProps, Preset, Verdict } from "../../frame/index.ts";
import { COLORS } from "../../kit/colors.ts";
import { formatNumber, NOISE, tex } from "../../kit/numbers.ts";
import { finding } from "../../kit/verdicts.ts";
import { Working } from "../../kit/Working.tsx";
import { axisLine } from "../axisLine.ts";
import { split } from "../measures.ts";
import { ko } from "./ko.ts";

const onPaper = (description: string, v: Vec3, a: Vec3 = [4, 3, 0]): Preset => ({
  description,
  shapes: {
    v: { kind: "point", label: "v", position: v, color: COLORS.a, passive: true },
    a: { kind: "point", label: "a", position: a, color: COLORS.b, passive: true },
  },
  plane: "xy",
  distance: 15,
  target: [0, 1.2, 0],
});

function measure(scene: LessonState): { v: Vec3; a: Vec3; u: Vec3 | null } & ReturnType<typeof split> {
  const [v, a] = [scene.shape("v", "point").position, scene.shape("a", "point").position];
  const u = unit(a);
  return { v, a, u, ...split(v, u ?? ORIGIN) };
}

function Drawing({ scene }: LessonStateProps): ReactNode {
  const { v, a, u, t, shadow, rest } = measure(scene);
  const text = `t = ${formatNumber(t)}`;
  const cast = u && [
    point(ORIGIN, "ink", Math.abs(t) > 0.5 ? "0" : undefined),
    dashed(v, shadow, "muted"),
    thick(ORIGIN, shadow, "gap"),
    label(along(scale(shadow, 0.5), unit(rest) ?? [0, 1, 0], -0.6), "gap", text),
    point(shadow, "gap"),
  ];
  return (
    <>
      <Arrow start={ORIGIN} end={v} color={COLORS.a} />
      <Marks marks={[...axisLine(a), arrow(ORIGIN, a, "b"), ...(cast ?? [])]} />
      {u && (
        <Angle
          vertex={shadow}
          from={v}
          to={along(shadow, u, t > NOISE ? -1 : 1)}
          color={COLORS.muted}
          label=""
        />
      )}
    </>
  );
}

function Notes({ scene }: LessonStateProps): ReactNode {
  const { v, a, u, t, shadow } = measure(scene);
  if (!u) return scene.say`There is no dividing by a length of 0. Drag a away from the origin.`;
  return (
    <Working
      rows={[
        tex`\tone{b}{u} = \tone{b}{a} / \lVert \tone{b}{a} \rVert = ${a} / ${length(a)} = \tone{b}{${u}}`,
        tex`\tone{gap}{t} = \tone{a}{v} \cdot \tone{b}{u} = \tone{a}{${v}} \cdot \tone{b}{${u}} = \tone{gap}{${t}}`,
        tex`\text{${scene.say`projection`}} = \tone{gap}{t} \, \tone{b}{u} = ${shadow}`,
      ]}
    />
  );
}

function verdict(scene: LessonState): Verdict {
  const { v, u, t } = measure(scene);
  if (!u) return finding("No axis", "A zero vector has no direction to project on.");
  if (length(v) === 0) return finding("Zero", "A zero vector casts no shadow.");
  if (t > NOISE) return finding("Along", scene.say`The shadow runs ${t} along the axis.`);
  if (t < -NOISE) return finding("Against", scene.say`The shadow runs ${-t} back from the origin.`);
  return finding("Perpendicular", "The shadow of v has no length.");
}

export const lesson: LessonDefinition = {
  translations: { ko },
  presets: {
    along: onPaper("A vector v casts a shadow 4 long on the line of a, the way that a points.", [2, 4, 0]),
    against: onPaper("A vector v leans away from a, so its shadow falls behind the origin.", [-4, 2, 0]),
    perpendicular: onPaper("A vector v at right angles to a, whose shadow is a single point.", [-3, 4, 0]),
    challenge: onPaper("A vector v, to be given a short shadow that points backwards.", [2, 4, 0]),
  },
  challenge: {
    task: "Make v at least 4 long, yet give it a shadow of t = −1, to within 0.1.",
    check(scene) {
      const { v, t } = measure(scene);
      if (t >= 0) return "For a negative t, the angle between v and a must be more than 90°.";
      if (Math.abs(t + 1) > 0.1 + NOISE) return scene.say`The sign is right, but t is ${t}.`;
      return length(v) < 4 ? scene.say`The shadow is right, but v is only ${length(v)} long.` : null;
    },
    moral: "Slide v along the dashed line and t stays put. In 3D, all the tips with one t make a plane.",
  },
  Drawing,
  Notes,
  verdict,
};
