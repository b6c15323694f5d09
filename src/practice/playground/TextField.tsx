import { useId, useState, type KeyboardEvent, type ReactNode } from "react";
import { messageOf } from "../../drawing/problems.ts";

interface TextFieldProps {
  label: string;
  value: string | undefined;
  placeholder?: string;
  /** Gets `undefined` for no text. May throw, to refuse it with a message. */
  onCommit: (value: string | undefined) => void;
}

/** Takes effect on Enter or on leaving it, so that a whole word is one step to undo. */
export function TextField({ label, value = "", placeholder, onCommit }: TextFieldProps): ReactNode {
  const [draft, setDraft] = useState<{ text: string; problem?: string } | null>(null);
  const id = useId();

  const commit = (): void => {
    if (!draft) return;
    try {
      onCommit(draft.text.trim() || undefined);
      setDraft(null);
    } catch (error) {
      setDraft({ ...draft, problem: messageOf(error) });
    }
  };
  const onKeyDown = ({ key, nativeEvent }: KeyboardEvent): void => {
    // An input method for Chinese or Japanese uses both keys to choose a word.
    if (nativeEvent.isComposing) return;
    if (key === "Enter") commit();
    if (key === "Escape") setDraft(null);
  };

  return (
    <div className="tangency-field tangency-text-field">
      <label className="tangency-field-name" htmlFor={id}>
        {label}
      </label>
      <input
        id={id}
        className="tangency-number"
        dir="auto"
        autoComplete="off"
        aria-invalid={draft?.problem ? true : undefined}
        aria-describedby={draft?.problem ? `${id}-problem` : undefined}
        placeholder={placeholder}
        value={draft?.text ?? value}
        onChange={({ target }) => setDraft(target.value === value ? null : { text: target.value })}
        onKeyDown={onKeyDown}
        onBlur={commit}
      />
      {draft?.problem && (
        <span id={`${id}-problem`} role="alert" className="tangency-number-problem">
          {draft.problem}
        </span>
      )}
    </div>
  );
}
