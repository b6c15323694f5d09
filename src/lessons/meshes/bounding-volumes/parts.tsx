import { useEffect, useId, useMemo, type ReactNode } from "react";
import { AABB, Hull, OBB, Sphere, TriangleMesh } from "../../../index.ts";
import { Dials, useSay, VerdictLine, type LessonState, type LessonStateProps } from "../../frame/index.ts";
import { COLORS } from "../../kit/colors.ts";
import { formatCount } from "../../kit/numbers.ts";
import { OpenModel, useModel } from "../own-model/OwnModel.tsx";
import { percent } from "../pacing.ts";
import { triangleCount } from "../triangles.ts";
import { AEROPLANE } from "./aeroplane.ts";
import { PRESETS } from "./cases.ts";
import { useModelHull } from "./Provider.tsx";
import { survey, VOLUME_NAMES, type Survey } from "./survey.ts";
import { numbersIn, spaceIn, type Volume } from "./volumes.ts";

function useSurvey(scene: LessonState): Survey {
  const model = useModel(AEROPLANE);
  const { hull } = useModelHull();
  const built = typeof hull === "number" ? null : hull;
  return useMemo(() => survey(scene, model, built), [scene, model, built]);
}

const VOLUME_COLORS = [COLORS.b, "var(--tg-shape-3)", "var(--tg-shape-4)", "var(--tg-shape-5)"];

function VolumeShape({ volume, index }: { volume: Volume; index: number }): ReactNode {
  const looks = { label: useSay()(VOLUME_NAMES[index]!), color: VOLUME_COLORS[index], passive: true };
  switch (volume.kind) {
    case "sphere":
      return <Sphere radius={volume.radius} {...looks} />;
    case "aabb":
      return <AABB center={volume.center} halfSize={volume.halfSize} {...looks} />;
    case "obb":
      return (
        <OBB center={volume.center} halfSize={volume.halfSize} quaternion={volume.quaternion} {...looks} />
      );
    case "hull":
      return <Hull points={volume.points} quaternion={volume.quaternion} {...looks} />;
  }
}

export function Drawing({ scene }: LessonStateProps): ReactNode {
  const { model, volumes, chosen } = useSurvey(scene);
  const shown = scene.preset === PRESETS.challenge ? [1, 2, chosen] : [chosen];
  return (
    <>
      <TriangleMesh vertices={model.vertices} quaternion={model.quaternion} color={COLORS.ink} passive />
      {volumes.map(
        (volume, i) => volume && shown.includes(i) && <VolumeShape key={i} volume={volume} index={i} />,
      )}
    </>
  );
}

function NoHull(): ReactNode {
  const model = useModel(AEROPLANE);
  const { hull, want } = useModelHull();
  useEffect(() => want(model), [want, model]);
  return typeof hull === "number" ? (
    <VerdictLine outcome="none" word="Building the hull" detail={percent(hull)} />
  ) : (
    <VerdictLine outcome="none" word="No hull" detail="This model's hull has too many corners to build." />
  );
}

export function Readout({ scene }: LessonStateProps): ReactNode {
  const { model, volumes, chosen, answers } = useSurvey(scene);
  if (!volumes[chosen]) return <NoHull />;
  const [name, word] = [scene.say(VOLUME_NAMES[chosen]!), answers[chosen]!];
  const count = formatCount(triangleCount(model));
  const { outcome, detail } = (
    {
      "Ruled out": {
        outcome: "miss",
        detail: scene.say`The ball misses the ${name}: one test, in place of ${count}.`,
      },
      "False alarm": {
        outcome: "none",
        detail: scene.say`The ball meets the ${name}, but none of the ${count} triangles.`,
      },
      Inside: {
        outcome: "none",
        detail:
          "The ball is inside the model. A mesh is only a surface, so the ball meets none of its triangles.",
      },
      Hit: { outcome: "hit", detail: scene.say`The ball meets the ${name}, and the model in it.` },
    } as const
  )[word];
  return <VerdictLine outcome={outcome} word={word} detail={detail} />;
}

export function Notes({ scene, set }: LessonStateProps): ReactNode {
  const { volumes, chosen, answers } = useSurvey(scene);
  const group = useId();
  const spaces = volumes.map((volume) => (volume ? spaceIn(volume) : 0));
  return (
    <>
      <table className="tangency-mesh-table tangency-volumes">
        <thead>
          <tr>
            <th scope="col">{scene.say`Show`}</th>
            <th scope="col">{scene.say`Space taken`}</th>
            <th scope="col">{scene.say`Numbers`}</th>
            <th scope="col">{scene.say`The ball`}</th>
          </tr>
        </thead>
        <tbody>
          {volumes.map((volume, i) => (
            <tr key={i} data-chosen={i === chosen}>
              <th scope="row">
                <label style={{ color: VOLUME_COLORS[i] }}>
                  <input
                    type="radio"
                    name={group}
                    checked={i === chosen}
                    onChange={() => set({ volume: i })}
                  />
                  {scene.say(VOLUME_NAMES[i]!)}
                </label>
              </th>
              <td>
                <span className="tangency-space">{volume ? spaces[i]!.toFixed(1) : "–"}</span>
                <span
                  className="tangency-space-bar"
                  style={{
                    color: VOLUME_COLORS[i],
                    width: `calc((100% - 3em) * ${spaces[i]! / Math.max(...spaces)})`,
                  }}
                />
              </td>
              <td>{volume ? formatCount(numbersIn(volume)) : "–"}</td>
              <td>{volume ? scene.say(answers[i]!).toLowerCase() : "–"}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Dials names={["turn", "climb"]} scene={scene} set={set} />
      {scene.preset !== PRESETS.challenge && <OpenModel />}
    </>
  );
}
