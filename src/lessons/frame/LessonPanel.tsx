"use client";
import type { CSSProperties, ReactNode } from "react";
import { ENGLISH } from "../../messages/locale.ts";
import type { CatalogueEntry } from "./types.ts";

interface LessonPanelProps {
  entry: CatalogueEntry;
  notes: ReactNode;
  /** `false` in a case that is no challenge. */
  challenge: ReactNode;
}

/** Notes of up to this many pixels fit a laptop's screen along with a challenge and a whole picture. */
const SHORT_NOTES = 85;

/** The room under a lesson's figure. Its size is known before the lesson loads, so that nothing shifts. */
export function LessonPanel({ entry, notes, challenge }: LessonPanelProps): ReactNode {
  const room = entry.notes && { "--tg-wide": `${entry.notes[0]}px`, "--tg-narrow": `${entry.notes[1]}px` };
  const isTall = entry.notes && entry.notes[0] > SHORT_NOTES;
  return (
    <>
      {challenge !== false && <div className="tangency-challenge-room">{challenge}</div>}
      {room && (
        <div
          className="tangency-notes"
          style={room as CSSProperties}
          data-tall={isTall ? "" : undefined}
          {...ENGLISH}
        >
          {notes}
        </div>
      )}
    </>
  );
}
