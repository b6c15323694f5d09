import { Fragment, type ReactNode } from "react";
import { Dials, VerdictLine, type LessonStateProps } from "../../frame/index.ts";
import type { Tally } from "./survey.ts";
import { FATE_COLORS, formatCount, useTally } from "./tally.tsx";

/** The word follows the switch and not the counts, since each change of it is read aloud. */
export function Readout({ scene }: LessonStateProps): ReactNode {
  const tally = useTally();
  if (!tally) return null;
  const pairs = tally.pairs === 1 ? "1 pair" : `${formatCount(tally.pairs)} pairs`;
  return (
    <VerdictLine
      outcome="none"
      word={scene.dial("broadPhase") === 1 ? "Broad phase" : "Every pair"}
      detail={`Exact tests in this frame: ${formatCount(tally.tested)}, for ${pairs}.`}
    />
  );
}

function Bars({ pairs, tested, hits }: Tally): ReactNode {
  const rows = [
    ["Skipped", pairs - tested, FATE_COLORS.skipped],
    ["Tested, apart", tested - hits, FATE_COLORS.tested],
    ["Tested, meet", hits, FATE_COLORS.hit],
  ] as const;
  return (
    <div className="tangency-tally">
      {rows.map(([name, count, color]) => (
        <Fragment key={name}>
          <span style={{ color }}>{name}</span>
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
  const on = scene.dial("broadPhase") === 1;
  return (
    <>
      <Bars {...(tally ?? { pairs: 0, tested: 0, hits: 0 })} />
      <label className="tangency-switch">
        <input
          type="checkbox"
          checked={on}
          onChange={({ target }) => set({ broadPhase: Number(target.checked) })}
        />
        Use the broad phase
      </label>
      <Dials names={["count", "length", "width"]} scene={scene} set={set} />
    </>
  );
}
