import type { ReactNode } from "react";
import { arrow, point } from "../../../explain/draw.ts";
import { cornersOf, toBoxFrame, type Box } from "../../../geometry/box.ts";
import { ORIGIN, unit } from "../../../geometry/vector.ts";
import { Marks } from "../../../index.ts";
import { dot, length, type Vec3 } from "../../../vector.ts";
import {
  changed,
  type LessonDefinition,
  type LessonState,
  type LessonStateProps,
  type Verdict,
  type Say,
} from "../../frame/index.ts";
import { formatNumber, formatTerms, tex } from "../../kit/numbers.ts";
import { finding } from "../../kit/verdicts.ts";
import { Working } from "../../kit/Working.tsx";
import { axisLine } from "../axisLine.ts";
import { presets } from "./cases.ts";
import { cornerMarks, LEG_TONES, radiusMarks, shadowMarks } from "./marks.ts";
import { intervalByCorners, intervalByRadius } from "../measures.ts";
import { ko } from "./ko.ts";

function partsOf(scene: LessonState): { box: Box; tip: Vec3; u: Vec3 | null } {
  const tip = scene.shape("axis", "point").position;
  return { box: scene.shape<Box["kind"]>("box"), tip, u: unit(tip) };
}

const byCorners = (scene: LessonState): boolean => scene.preset === presets["eight-corners"];
const byRadius = (scene: LessonState): boolean => scene.preset === presets["centre-and-radius"];

function Drawing({ scene }: LessonStateProps): ReactNode {
  const { box, tip, u } = partsOf(scene);
  const marksOf = byCorners(scene) ? cornerMarks : byRadius(scene) ? radiusMarks : shadowMarks;
  if (!u) return null;
  return (
    <Marks marks={[...axisLine(u), arrow(ORIGIN, tip, "b"), point(ORIGIN, "ink", "0"), ...marksOf(box, u)]} />
  );
}

function cornerRows(box: Box, u: Vec3, say: Say): string[] {
  const shadows = cornersOf(box).map((corner) => dot(corner, u));
  const listed = shadows.sort((s, t) => s - t).map((t) => `{${formatNumber(t).replace("−", "-")}}`);
  const { min, max } = intervalByCorners(box, u);
  return [
    tex`\tone{b}{u} = \tone{b}{${u}}`,
    tex`\text{${say`corner`}} \cdot \tone{b}{u} = ${listed.join(",\\allowbreak ")}`,
    tex`\text{${say`interval`}} = \tone{a}{[${min}, ${max}]}`,
  ];
}

function radiusRows(box: Box, u: Vec3, tinted: boolean): string[] {
  const { min, max } = intervalByRadius(box, u);
  const [middle, r] = [dot(box.center, u), (max - min) / 2];
  const [h, lean] = [box.halfSize, toBoxFrame(box, u)];
  const [x, y, z] = LEG_TONES.map((tone) => (tinted ? tone : "ink")) as [string, string, string];
  return [
    tex`\tone{a}{c} \cdot \tone{b}{u} = \tone{a}{${box.center}} \cdot \tone{b}{${u}} = ${middle}`,
    tex`r = \tone{${x}}{${h[0]} \times \lvert ${lean[0]!} \rvert} + \tone{${y}}{${h[1]} \times \lvert ${lean[1]!} \rvert} + \tone{${z}}{${h[2]} \times \lvert ${lean[2]!} \rvert} = ${r}`,
    tex`\mathrm{min} = ${middle} - ${r} = \tone{a}{${min}} \qquad \mathrm{max} = ${middle} + ${r} = \tone{a}{${max}}`,
  ];
}

function Notes({ scene }: LessonStateProps): ReactNode {
  const { box, u } = partsOf(scene);
  if (!u) return scene.say`Drag the tip of the axis away from the origin.`;
  return (
    <Working rows={byCorners(scene) ? cornerRows(box, u, scene.say) : radiusRows(box, u, byRadius(scene))} />
  );
}

function verdict(scene: LessonState): Verdict {
  const { box, u } = partsOf(scene);
  if (!u) return finding("No axis", "A zero vector has no direction.");
  const { min, max } = intervalByRadius(box, u);
  const [from, size] = formatTerms([min, max - min]);
  return finding("Shadow", scene.say`It runs from ${from!} to ${max}, a length of ${size!}.`);
}

export const lesson: LessonDefinition = {
  translations: { ko },
  presets,
  challenge: {
    task: "This box is 3 long. Turn the axis until its shadow is at least 3.45 long.",
    check(scene) {
      const { box, u } = partsOf(scene);
      if (changed(scene, "box_halfSize")) return "Keep the box's size: Reset brings it back.";
      if (!u) return "The axis needs a direction.";
      const { min, max } = intervalByRadius(box, u);
      if (max - min >= 3.45) return null;
      const diagonal = 2 * length(box.halfSize);
      const hint =
        max - min > 0.95 * diagonal ? "Close: use all three sides." : "Which corners are farthest apart?";
      return scene.say`It is ${max - min} long. ${scene.say(hint)}`;
    },
    moral: "The longest shadow, 3.5, falls along a diagonal. So r is never more than the length of h.",
  },
  Drawing,
  Notes,
  verdict,
};
