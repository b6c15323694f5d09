import { useId, useState, type KeyboardEvent, type ReactNode } from "react";
import { useMessages } from "../messages/useMessages.tsx";
import { refusalOf, type Refusal } from "./refusal.ts";
import { EDITING } from "./words.ts";

interface NumberFieldProps {
  /** Its accessible name. */
  label: { "aria-label": string; lang?: string };
  value: number;
  /** May throw, to refuse the value with a message. */
  onCommit: (value: number) => void;
}

/** Reads a typed number, with either kind of minus, or gives `null`. 1,234 is none: it could be two. */
function parseNumber(text: string): number | null {
  const plain = text.trim().replace(/[−–]/g, "-");
  return /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(plain) ? Number(plain) : null;
}

/** Takes effect on Enter or on leaving it. What it refuses stays in the field, with the reason. */
export function NumberField({ label, value, onCommit }: NumberFieldProps): ReactNode {
  const words = useMessages(EDITING);
  const [draft, setDraft] = useState<{ text: string; problem?: Refusal } | null>(null);
  const problemId = useId();

  const commit = (): void => {
    if (!draft) return;
    const { text } = draft;
    const typed = parseNumber(text);
    if (typed === null) {
      const message = words.refusals[text.includes(",") ? "comma" : "notNumber"];
      return setDraft({ text, problem: { text: message.text({ text }), language: message.language } });
    }
    try {
      onCommit(typed);
      setDraft(null);
    } catch (error) {
      setDraft({ text, problem: refusalOf(error, words) });
    }
  };
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    if (key === "Enter") commit();
    if (key === "Escape") setDraft(null);
  };

  return (
    <>
      <input
        className="tangency-number"
        {...label}
        dir="ltr"
        aria-invalid={draft?.problem ? true : undefined}
        aria-describedby={draft?.problem ? problemId : undefined}
        autoComplete="off"
        spellCheck={false}
        value={draft?.text ?? String(value + 0)}
        onChange={({ target }) => setDraft(target.value === String(value) ? null : { text: target.value })}
        onKeyDown={onKeyDown}
        onBlur={commit}
      />
      {draft?.problem && (
        <span id={problemId} role="alert" className="tangency-number-problem" {...draft.problem.language}>
          {draft.problem.text}
        </span>
      )}
    </>
  );
}
