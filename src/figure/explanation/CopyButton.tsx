import { useEffect, useState, type ReactNode } from "react";
import { useMessages } from "../../messages/useMessages.tsx";
import { STEPS } from "./words.ts";

export function CopyButton({ text }: { text: string }): ReactNode {
  const words = useMessages(STEPS);
  const [state, setState] = useState<"copy" | "copied" | "notCopied">("copy");

  useEffect(() => {
    if (state === "copy") return undefined;
    const timer = setTimeout(() => setState("copy"), 3000);
    return () => clearTimeout(timer);
  }, [state]);

  async function copy(): Promise<void> {
    try {
      // WebKit allows this only within the click itself, so nothing may be awaited before it.
      await navigator.clipboard.writeText(text);
      setState("copied");
    } catch {
      setState("notCopied");
    }
  }

  return (
    <button
      type="button"
      className="tangency-button tangency-copy"
      title={words.copyLabel.text()}
      aria-live="polite"
      onClick={() => void copy()}
      {...words[state].language}
    >
      {words[state].text()}
    </button>
  );
}
