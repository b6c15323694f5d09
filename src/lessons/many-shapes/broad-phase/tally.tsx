import { createContext, useContext, useRef, useState, type ReactNode } from "react";
import { COLORS } from "../../kit/colors.ts";
import type { Fate, Tally } from "./survey.ts";

export const FATE_COLORS: Record<Fate, string> = { skipped: COLORS.muted, tested: COLORS.a, hit: COLORS.hit };

// Numbers that change in every frame cannot be read.
const REPORT_MS = 200;

const TallyContext = createContext<Tally | null>(null);
const ReportContext = createContext<(tally: Tally) => void>(() => {});

export const useTally = (): Tally | null => useContext(TallyContext);
export const useReport = (): ((tally: Tally) => void) => useContext(ReportContext);

/** Carries the latest counts from the canvas to the notes and the readout, a few times a second. */
export function TallyProvider({ children }: { children: ReactNode }): ReactNode {
  const [tally, setTally] = useState<Tally | null>(null);
  const waiting = useRef<Tally>(null);
  const [report] = useState(() => (latest: Tally): void => {
    if (!waiting.current) {
      setTally((shown) => shown ?? latest);
      setTimeout(() => {
        setTally(waiting.current);
        waiting.current = null;
      }, REPORT_MS);
    }
    waiting.current = latest;
  });
  return (
    <ReportContext value={report}>
      <TallyContext value={tally}>{children}</TallyContext>
    </ReportContext>
  );
}
