import { Fragment, type ReactNode } from "react";
import { Dials, Switch, useSay, VerdictLine, type LessonStateProps } from "../../frame/index.ts";
import { formatCount } from "../../kit/numbers.ts";
import type { Tally } from "./survey.ts";
import { FATE_COLORS, useTally } from "./tally.tsx";

/** The word follows the switch and not the counts, since each change of it is read aloud. */
export function Readout({ scene }: LessonStateProps): ReactNode {
  const tally = useTally();
  if (!tally) return null;
  const pairs = tally.pairs === 1 ? scene.say`1 pair` : scene.say`${formatCount(tally.pairs)} pairs`;
  return (
    <VerdictLine
      outcome="none"
      word={scene.dial("broadPhase") === 1 ? "Broad phase" : "Every pair"}
      detail={scene.say`Exact tests in this frame: ${formatCount(tally.tested)}, for ${pairs}.`}
    />
  );
}

function Bars({ pairs, tested, hits }: Tally): ReactNode {
  const say = useSay();
  const rows = [
    ["Skipped", pairs - tested, FATE_COLORS.skipped],
    ["Tested, apart", tested - hits, FATE_COLORS.tested],
    ["Tested, meet", hits, FATE_COLORS.hit],
  ] as const;
  return (
    <div className="tangency-tally">
      {rows.map(([name, count, color]) => (
        <Fragment key={name}>
          <span style={{ color }}>{say(name)}</span>
          <b>{formatCount(count)}</b>
          <span
            className="tangency-tally-bar"
            style={{ color, width: `${count && (100 * count) / pairs}%`, minWidth: count && 2 }}
          />
        </Fragment>
      ))}
    </div>
  );
}

export function Notes({ scene, set }: LessonStateProps): ReactNode {
  const tally = useTally();
  return (
    <>
      <Bars {...(tally ?? { pairs: 0, tested: 0, hits: 0 })} />
      <Switch name="broadPhase" scene={scene} set={set} />
      <Dials names={["count", "length", "width"]} scene={scene} set={set} />
    </>
  );
}
