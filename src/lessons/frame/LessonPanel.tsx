import type { ReactNode } from "react";
import { useSay } from "./say.ts";

interface LessonPanelProps {
  notes: ReactNode;
  /** `false` in a case that is no challenge. */
  challenge: ReactNode;
}

/** What stands with a lesson's figure: a challenge above it, and notes below. */
export function LessonPanel({ notes, challenge }: LessonPanelProps): ReactNode {
  const { language } = useSay();
  return (
    <>
      {challenge !== false && <div className="tangency-challenge-room">{challenge}</div>}
      {notes && (
        <div className="tangency-notes" {...language}>
          {notes}
        </div>
      )}
    </>
  );
}
