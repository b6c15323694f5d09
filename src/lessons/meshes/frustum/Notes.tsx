import type { ReactNode } from "react";
import { Dials, type LessonStateProps } from "../../frame/index.ts";
import { COLORS } from "../../kit/colors.ts";
import { formatNumber } from "../../kit/numbers.ts";
import { CameraView } from "./CameraView.tsx";
import { cameraOf, cull } from "./cull.ts";
import { SIDES } from "./planes.ts";

export function Notes({ scene, set }: LessonStateProps): ReactNode {
  const { reaches, failed } = cull(scene);
  return (
    <>
      <div className="tangency-frustum">
        <div>
          <b>{scene.say`Camera's view`}</b>
          <CameraView camera={cameraOf(scene)} box={scene.shape("box", "aabb")} />
        </div>
        <table className="tangency-mesh-table">
          <thead>
            <tr>
              <th scope="col">{scene.say`Plane`}</th>
              <th scope="col">s + r</th>
              <th scope="col">{scene.say`The box`}</th>
            </tr>
          </thead>
          <tbody>
            {SIDES.map((name, i) => (
              <tr
                key={name}
                data-chosen={failed.includes(i)}
                style={failed.includes(i) ? { color: COLORS.gap } : {}}
              >
                <th scope="row">{scene.say(name)}</th>
                <td>{formatNumber(reaches[i]!)}</td>
                <td>{failed.includes(i) ? scene.say`outside` : scene.say`passes`}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Dials scene={scene} set={set} />
    </>
  );
}
