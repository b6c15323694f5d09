import type { ReactNode } from "react";
import { ENGLISH } from "../../messages/locale.ts";

interface LessonPanelProps {
  notes: ReactNode;
  /** `false` in a case that is no challenge. */
  challenge: ReactNode;
}

/** What stands with a lesson's figure: a challenge above it, and notes below. */
export function LessonPanel({ notes, challenge }: LessonPanelProps): ReactNode {
  return (
    <>
      {challenge !== false && <div className="tangency-challenge-room">{challenge}</div>}
      {notes && (
        <div className="tangency-notes" {...ENGLISH}>
          {notes}
        </div>
      )}
    </>
  );
}
