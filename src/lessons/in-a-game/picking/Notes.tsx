import type { ReactNode } from "react";
import { Dials, type LessonStateProps } from "../../frame/index.ts";
import { formatNumber } from "../../kit/numbers.ts";
import { cameraOf, clickOf, rayThrough } from "./camera.ts";
import { hitsOf } from "./pick.ts";
import { PlayerView } from "./PlayerView.tsx";
import { WORLD } from "./world.ts";

export function Notes(props: LessonStateProps): ReactNode {
  const { direction } = rayThrough(cameraOf(props.scene), clickOf(props.scene));
  const { say } = props.scene;
  const hits = hitsOf(props.scene);
  return (
    <div className="tangency-picking">
      <div>
        <b>{say`What the player sees.`}</b> <span className="tangency-how">{say`Click in it.`}</span>
        <PlayerView {...props} />
      </div>
      <div className="tangency-working">
        <Dials {...props} />
        <div>{say`Direction u = ${direction}`}</div>
        {WORLD.map((thing) => {
          const own = hits.filter((hit) => hit.thing === thing).map(({ distance }) => formatNumber(distance));
          return (
            <div key={thing.name}>
              <b style={{ color: thing.color }}>{say(thing.name)}</b>:{" "}
              {own.length > 0 ? `t = ${[...new Set(own)].join(", ")}` : say`missed`}
              {thing === hits[0]?.thing && <b> ← {say`nearest`}</b>}
            </div>
          );
        })}
      </div>
    </div>
  );
}
