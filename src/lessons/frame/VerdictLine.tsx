import type { ReactNode } from "react";
import { Icon } from "../../figure/Icon.tsx";
import { ENGLISH } from "../../messages/locale.ts";
import type { Verdict } from "./types.ts";

/** A lesson's own verdict, as the readout shows one. */
export function VerdictLine({ outcome, word, detail }: Verdict): ReactNode {
  // The readout takes its colour from the outcome.
  const markReadout = (line: HTMLElement | null): void =>
    line?.closest(".tangency-readout")?.setAttribute("data-verdict", outcome);
  return (
    <div ref={markReadout} className="tangency-verdict-line" {...ENGLISH}>
      <span className="tangency-verdict">
        {outcome !== "none" && <Icon name={outcome} />}
        {word}
      </span>{" "}
      <span aria-live="off">{detail}</span>
    </div>
  );
}
