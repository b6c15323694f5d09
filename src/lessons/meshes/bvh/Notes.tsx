import type { ReactNode } from "react";
import type { Ray, TriangleMesh } from "../../../geometry/index.ts";
import { Dials, VerdictLine, type LessonStateProps } from "../../frame/index.ts";
import { COLORS } from "../../kit/colors.ts";
import { formatCount } from "../../kit/numbers.ts";
import { OpenModel, useModel } from "../own-model/OwnModel.tsx";
import { triangleCount } from "../triangles.ts";
import { DEEPEST, PRESETS } from "./cases.ts";
import { descend, nodesAt } from "./descend.ts";
import { KNOT } from "./knot.ts";
import { levelOf, rayOf } from "./scene.ts";

const LEVELS = [...Array(DEEPEST + 1).keys()];
const SHORT = new Intl.NumberFormat("en", { notation: "compact" });

export function Readout({ scene }: LessonStateProps): ReactNode {
  const model = useModel(KNOT);
  const ray = rayOf(scene);
  if (!ray) {
    const sizes = nodesAt(model, levelOf(scene)).map(({ triangles }) => triangles.length);
    const [count, most] = [formatCount(sizes.length), formatCount(Math.max(...sizes))];
    const detail =
      Math.min(...sizes) < Math.max(...sizes)
        ? scene.say`Boxes: ${count}. Triangles in each: up to ${most}.`
        : scene.say`Boxes: ${count}. Triangles in each: ${most}.`;
    return <VerdictLine outcome="none" word={scene.say`Level ${levelOf(scene)}`} detail={detail} />;
  }
  const { nearest, boxes, tested } = descend(ray, model);
  const detail = scene.say`Boxes tested: ${formatCount(boxes.length)}. Triangles tested: ${formatCount(tested.length)} of ${formatCount(triangleCount(model))}.`;
  return <VerdictLine outcome={nearest ? "hit" : "miss"} word={nearest ? "Hit" : "Miss"} detail={detail} />;
}

type Row = readonly [name: string, counts: readonly (number | string)[], color?: string];

function buildRows(model: TriangleMesh): Row[] {
  // Halving needs only the counts, so the levels below the one shown are not built.
  const halved = (sizes: number[]): number[] =>
    sizes.flatMap((n) => (n > 4 ? [Math.floor(n / 2), Math.ceil(n / 2)] : n));
  const levels = [[triangleCount(model)]];
  while (levels.length <= DEEPEST) levels.push(halved(levels.at(-1)!));
  const short = (count: number): string => (count < 10_000 ? String(count) : SHORT.format(count));
  return [
    ["Boxes", levels.map((sizes) => sizes.length)],
    ["Each holds", levels.map((sizes) => short(Math.max(...sizes)))],
  ];
}

function descentRows(ray: Ray, model: TriangleMesh): Row[] {
  const { boxes } = descend(ray, model);
  const count = (opened: boolean): number[] => {
    const levels = boxes
      .filter((test) => test.opened === opened)
      .map(({ level }) => Math.min(level, DEEPEST));
    return [...LEVELS.map((level) => levels.filter((each) => each === level).length), levels.length];
  };
  return [
    ["Opened", count(true), COLORS.b],
    ["Skipped", count(false), COLORS.muted],
  ];
}

export function Notes({ scene, set }: LessonStateProps): ReactNode {
  const model = useModel(KNOT);
  const ray = rayOf(scene);
  const shown = levelOf(scene);
  return (
    <>
      <Dials scene={scene} set={set} />
      <table className="tangency-mesh-table tangency-levels">
        <thead>
          <tr>
            <th scope="row">{scene.say`Level`}</th>
            {LEVELS.map((level) => (
              <th key={level} scope="col" data-chosen={level === shown}>
                {ray && level === DEEPEST && triangleCount(model) > triangleCount(KNOT) ? `${level}+` : level}
              </th>
            ))}
            {ray && <th scope="col">{scene.say`All`}</th>}
          </tr>
        </thead>
        <tbody>
          {(ray ? descentRows(ray, model) : buildRows(model)).map(([name, counts, color]) => (
            <tr key={name} style={{ color }}>
              <th scope="row">{scene.say(name)}</th>
              {counts.map((count, level) => (
                <td key={level} data-chosen={level === shown}>
                  {count}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {scene.preset !== PRESETS.challenge && <OpenModel />}
    </>
  );
}
