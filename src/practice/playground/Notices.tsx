import type { ReactNode } from "react";
import { useMessages } from "../../messages/useMessages.tsx";
import { Button } from "./Button.tsx";
import type { Notice } from "./useScene.ts";
import { PLAYGROUND } from "./words.ts";

interface NoticesProps {
  notice: Notice | null;
  isKept: boolean;
  onClose: () => void;
}

/** One line that is always there, so that a short message moves nothing. */
export function Notices({ notice, isKept, onClose }: NoticesProps): ReactNode {
  const words = useMessages(PLAYGROUND);
  const { message, isProblem, copied } = notice ?? { message: (isKept ? words.hint : words.notKept).text() };
  return (
    <div className="tangency-notice" data-problem={isProblem ? "" : undefined}>
      <div aria-live="polite">{isProblem ? <div role="alert">{message}</div> : message}</div>
      {copied && (
        <div className="tangency-copied">
          <textarea
            className="tangency-number"
            aria-label={words.copiedText.text({ name: copied.name })}
            readOnly
            rows={copied.text.includes("\n") ? 8 : 2}
            value={copied.text}
            onFocus={({ target }) => target.select()}
          />
          <Button onClick={onClose}>{words.close.text()}</Button>
        </div>
      )}
    </div>
  );
}
