import { useMemo, type ReactNode } from "react";
import { Challenge } from "../../controls/Challenge.tsx";
import { CONTROLS } from "../../controls/words.ts";
import { Say, useMessages } from "../../messages/useMessages.tsx";
import { useSay } from "./say.ts";
import type { LessonDefinition, LessonState } from "./types.ts";

interface LessonChallengeProps {
  challenge: LessonDefinition["challenge"];
  scene: LessonState | null;
  onSolved: () => void;
}

function Phrase({ children }: { children: string }): ReactNode {
  const say = useSay();
  return <span {...say.language}>{say(children)}</span>;
}

/** A lesson's check reads the whole scene, dials and all, so it runs when the values change. */
export function LessonChallenge({ challenge, scene, onSolved }: LessonChallengeProps): ReactNode {
  const { badShape } = useMessages(CONTROLS);
  const missing = useMemo(() => {
    if (!scene) return <Say message={badShape} />;
    const text = challenge.check(scene);
    return text === null ? null : <Phrase>{text}</Phrase>;
  }, [challenge, scene, badShape]);
  return (
    <Challenge task={<Phrase>{challenge.task}</Phrase>} check={() => missing} onSolved={onSolved}>
      <Phrase>{challenge.moral}</Phrase>
    </Challenge>
  );
}
