import type { ReactNode } from "react";
import { Button } from "./Button.tsx";
import type { Notice } from "./useScene.ts";

interface NoticesProps {
  notice: Notice | null;
  isKept: boolean;
  onClose: () => void;
}

const HINT = "Drag a shape or its handles, add more, and tick Explain to see how a pair is tested.";
const NOT_KEPT = "This browser will not keep the scene across a reload. Save it, or copy a link.";

/** One line that is always there, so that a short message moves nothing. */
export function Notices({ notice, isKept, onClose }: NoticesProps): ReactNode {
  const { message, isProblem, copied } = notice ?? { message: isKept ? HINT : NOT_KEPT };
  return (
    <div className="tangency-notice" data-problem={isProblem ? "" : undefined}>
      <div aria-live="polite">{isProblem ? <div role="alert">{message}</div> : message}</div>
      {copied && (
        <div className="tangency-copied">
          <textarea
            className="tangency-number"
            aria-label={`The scene's ${copied.name}`}
            readOnly
            rows={copied.text.includes("\n") ? 8 : 2}
            value={copied.text}
            onFocus={({ target }) => target.select()}
          />
          <Button onClick={onClose}>Close</Button>
        </div>
      )}
    </div>
  );
}
