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

/** The room under a lesson's figure. Its size is known before the lesson loads, so that nothing shifts. */
export function LessonPanel({ entry, notes, challenge }: LessonPanelProps): ReactNode {
  const room = entry.notes && { "--tg-wide": `${entry.notes[0]}px`, "--tg-narrow": `${entry.notes[1]}px` };
  return (
    <>
      {challenge !== false && <div className="tangency-challenge-room">{challenge}</div>}
      {room && (
        <div className="tangency-notes" style={room as CSSProperties} {...ENGLISH}>
          {notes}
        </div>
      )}
    </>
  );
}
