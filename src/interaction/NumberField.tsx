"use client";
import { useId, useState, type KeyboardEvent, type ReactNode } from "react";
import { messageOf } from "../drawing/problems.ts";

interface NumberFieldProps {
  /** Its accessible name. */
  label: string;
  value: number;
  /** May throw, to refuse the value with a message. */
  onCommit: (value: number) => void;
}

/** Reads a typed number, with either kind of minus. A comma is refused: 1,234 could be two numbers. */
export function parseNumber(text: string): number {
  const plain = text.trim().replace(/[−–]/g, "-");
  if (/^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(plain)) return Number(plain);
  throw new Error(`“${text}” is not a number${plain.includes(",") ? ": use a point for decimals" : ""}.`);
}

/** Takes effect on Enter or on leaving it. What it refuses stays in the field, with the reason. */
export function NumberField({ label, value, onCommit }: NumberFieldProps): ReactNode {
  const [draft, setDraft] = useState<{ text: string; problem?: string } | null>(null);
  const problemId = useId();

  const commit = (): void => {
    if (!draft) return;
    try {
      onCommit(parseNumber(draft.text));
      setDraft(null);
    } catch (error) {
      setDraft({ ...draft, problem: messageOf(error) });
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
        aria-label={label}
        aria-invalid={draft?.problem ? true : undefined}
        aria-describedby={draft?.problem ? problemId : undefined}
        autoComplete="off"
        spellCheck={false}
        value={draft?.text ?? String(value + 0)}
        onChange={({ target }) => setDraft({ text: target.value })}
        onKeyDown={onKeyDown}
        onBlur={commit}
      />
      {draft?.problem && (
        <span id={problemId} role="alert" className="tangency-number-problem">
          {draft.problem}
        </span>
      )}
    </>
  );
}
