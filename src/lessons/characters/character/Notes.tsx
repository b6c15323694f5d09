import type { ReactNode } from "react";
import { along, type Vec3 } from "../../../vector.ts";
import { Dials, flatten, roundAll, type LessonState, type LessonStateProps } from "../../frame/index.ts";
import { coarse } from "../../kit/numbers.ts";
import { Player } from "../../kit/Player.tsx";
import { chosenOf, frameIn } from "../../kit/timeline.ts";
import { allowedGoal, FRAMES, runOf } from "./route.ts";

const WAYS: readonly (readonly [key: string, sign: string, way: Vec3])[] = [
  ["ArrowLeft", "←", [-1, 0, 0]],
  ["ArrowUp", "↑", [0, 0, -1]],
  ["ArrowDown", "↓", [0, 0, 1]],
  ["ArrowRight", "→", [1, 0, 0]],
];

/** Each press is a short walk from where the character stands. */
function Keys({ scene, set }: LessonStateProps): ReactNode {
  function press(way: Vec3): void {
    const feet = roundAll(frameIn(runOf(scene), scene).feet, 2);
    const goal = roundAll(allowedGoal(along(feet, way, 0.3)), 2);
    set({ ...flatten("start", { position: feet }), ...flatten("goal", { position: goal }), frame: FRAMES });
  }
  return (
    <div className="tangency-player-contacts tangency-how" role="group" aria-label={scene.say`Walk`}>
      {WAYS.map(([key, sign, way]) => (
        <button
          key={key}
          type="button"
          className="tangency-button"
          onClick={() => press(way)}
          onKeyDown={(event) => {
            const pressed = WAYS.find(([name]) => name === event.key);
            if (!pressed) return;
            event.preventDefault();
            event.stopPropagation();
            press(pressed[2]);
          }}
        >
          {sign}
        </button>
      ))}
      <span>{scene.say`Press one, then walk with the arrow keys.`}</span>
    </div>
  );
}

function numbersOf(scene: LessonState): string {
  const { contacts } = frameIn(runOf(scene), scene);
  const chosen = chosenOf(contacts, scene);
  if (!chosen) return scene.say`Nothing touches in this frame.`;
  const { normal, points } = chosen;
  const degrees = Math.round((180 / Math.PI) * Math.acos(Math.min(1, normal[1])));
  return scene.say`n = ${normal.map(coarse)}, a slope of ${degrees}°. The gap is ${coarse(points[0]!.distance)}.`;
}

export function Notes(props: LessonStateProps): ReactNode {
  return (
    <>
      <Player {...props} timeline={runOf(props.scene)} />
      <div className="tangency-working">{numbersOf(props.scene)}</div>
      <Dials {...props} names={["slope", "skin"]} />
      <Keys {...props} />
    </>
  );
}
