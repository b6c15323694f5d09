import { useMemo, type ReactNode } from "react";
import { Challenge } from "../../controls/Challenge.tsx";
import { CONTROLS } from "../../controls/words.ts";
import { ENGLISH } from "../../messages/locale.ts";
import { Say, useMessages } from "../../messages/useMessages.tsx";
import type { LessonDefinition, LessonState } from "./types.ts";

interface LessonChallengeProps {
  challenge: LessonDefinition["challenge"];
  scene: LessonState | null;
  onSolved: () => void;
}

const english = (text: string): ReactNode => <span {...ENGLISH}>{text}</span>;

/** A lesson's check reads the whole scene, dials and all, so it runs when the values change. */
export function LessonChallenge({ challenge, scene, onSolved }: LessonChallengeProps): ReactNode {
  const { badShape } = useMessages(CONTROLS);
  const missing = useMemo(() => {
    if (!scene) return <Say message={badShape} />;
    const text = challenge.check(scene);
    return text === null ? null : <>{english(text)}</>;
  }, [challenge, scene, badShape]);
  return (
    <Challenge task={english(challenge.task)} check={() => missing} onSolved={onSolved}>
      {english(challenge.moral)}
    </Challenge>
  );
}
