"use client";
import { Fragment, useMemo, type ReactNode } from "react";
import { useFigure } from "../../../figure/figureState.ts";
import type { Verdict } from "../../../figure/readout/verdict.ts";
import { useCell, useContribution } from "../../../scene/cell.ts";
import type { LessonStateProps } from "../../types.ts";
import { Dials } from "../Dials.tsx";
import type { Tally } from "./survey.ts";
import { FATE_COLORS, formatCount, useTally } from "./tally.ts";

// The word follows the switch and not the counts, since each change of it is read aloud.
const verdictOf = ({ pairs, tested }: Tally, broadPhase: boolean): Verdict => ({
  outcome: "none",
  word: broadPhase ? "Broad phase" : "Every pair",
  detail: [`Exact tests in this frame: ${formatCount(tested)}, for ${formatCount(pairs)} pairs.`],
});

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
  const tally = useCell(useTally());
  const on = scene.dial("broadPhase") === 1;
  const verdict = useMemo(() => tally && verdictOf(tally, on), [tally, on]);
  useContribution(useFigure("Lesson").verdicts, verdict);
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
