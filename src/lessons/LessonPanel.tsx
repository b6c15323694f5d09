"use client";
import type { CSSProperties, ReactNode } from "react";
import type { CatalogueEntry, Challenge, LessonState } from "./types.ts";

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
      {challenge !== false && <div className="tangency-challenge">{challenge}</div>}
      {room && (
        <div className="tangency-notes" style={room as CSSProperties}>
          {notes}
        </div>
      )}
    </>
  );
}

export function ChallengeStatus({
  challenge,
  scene,
}: {
  challenge: Challenge;
  scene: LessonState | null;
}): ReactNode {
  const missing = scene ? challenge.check(scene) : "A shape has a number that it cannot take.";
  return (
    <>
      <div>
        <b>Challenge.</b> {challenge.task}
      </div>
      <div className="tangency-challenge-state" data-solved={missing === null}>
        <b aria-live="polite">{missing === null ? "✓ Solved." : "Not yet."}</b> {missing ?? challenge.moral}
      </div>
    </>
  );
}
