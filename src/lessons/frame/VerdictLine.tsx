import type { ReactNode } from "react";
import { Icon } from "../../figure/Icon.tsx";
import { useSay } from "./say.ts";
import type { Verdict } from "./types.ts";

/** A lesson's own verdict, as the readout shows one. */
export function VerdictLine({ outcome, word, detail }: Verdict): ReactNode {
  const say = useSay();
  // The readout takes its colour from the outcome.
  const markReadout = (line: HTMLElement | null): void =>
    line?.closest(".tangency-readout")?.setAttribute("data-verdict", outcome);
  return (
    <div ref={markReadout} className="tangency-verdict-line" {...say.language}>
      <span className="tangency-verdict">
        {outcome !== "none" && <Icon name={outcome} />}
        {say(word)}
      </span>{" "}
      <span aria-live="off">{say(detail)}</span>
    </div>
  );
}
