import { classHighlighter, highlightCode } from "@lezer/highlight";
import { parser as javascript } from "@lezer/javascript";
import { useMemo, useRef, type CSSProperties, type ReactNode } from "react";
import type { Message } from "../../messages/Message.ts";
import { useMessages } from "../../messages/useMessages.tsx";
import { useScrollToShow } from "./useScrollToShow.ts";
import { STEPS } from "./words.ts";

export interface CodeProps {
  code: string;
  /** By default, that of JavaScript, TypeScript and JSX. */
  parser?: Pick<typeof javascript, "parse">;
  /** The lines to mark, counted from 1. */
  lines?: readonly number[];
  /** What to call it for readers who cannot see it. */
  label?: string | Message;
  /** The line, counted from 1, up to which it is folded away. */
  methodFrom?: number;
  /** The line from which the rest is folded away. */
  helpersFrom?: number;
}

const TSX = javascript.configure({ dialect: "ts jsx" });

function highlightedLines(code: string, parser: NonNullable<CodeProps["parser"]>): ReactNode[][] {
  const lines: ReactNode[][] = [[]];
  const addText = (text: string, classes: string): void => {
    const line = lines.at(-1)!;
    line.push(
      classes ? (
        <span key={line.length} className={classes.replaceAll("tok-", "tangency-token-")}>
          {text}
        </span>
      ) : (
        text
      ),
    );
  };
  highlightCode(code, parser.parse(code), classHighlighter, addText, () => lines.push([]));
  return lines;
}

/** A highlighted listing. It scrolls to keep the marked lines in view, and wraps rather than cut a line. */
export function Code({
  code,
  parser = TSX,
  lines = [],
  label,
  methodFrom = 1,
  helpersFrom = Infinity,
}: CodeProps): ReactNode {
  const words = useMessages(STEPS);
  const box = useRef<HTMLDivElement>(null);
  const highlighted = useMemo(() => highlightedLines(code, parser), [code, parser]);
  const marked = lines.join();
  // A drag seldom changes the marked lines, and then there is nothing to draw again.
  const rows = useMemo(() => {
    const [texts, numbers] = [code.split("\n"), marked.split(",").map(Number)];
    return highlighted.map((tokens, i) => (
      <div
        key={i}
        className="tangency-code-line"
        data-marked={numbers.includes(i + 1) ? "" : undefined}
        style={{ "--tg-indent": Math.max(0, texts[i]?.search(/\S/) ?? 0) } as CSSProperties}
      >
        {tokens}
      </div>
    ));
  }, [code, highlighted, marked]);
  useScrollToShow(box, "[data-marked]", rows);

  const named = typeof label === "string" ? { "aria-label": label } : (label ?? words.code).label();
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, and keys must reach that
    <div ref={box} className="tangency-code" role="group" {...named} tabIndex={0} translate="no">
      {methodFrom > 1 && (
        <details>
          <summary {...words.types.language}>{words.types.text()}</summary>
          <div lang="en">{rows.slice(0, methodFrom - 1)}</div>
        </details>
      )}
      <div lang="en">{rows.slice(methodFrom - 1, helpersFrom - 1)}</div>
      {helpersFrom <= rows.length && (
        <details open={lines.some((line) => line >= helpersFrom)}>
          <summary {...words.helpers.language}>{words.helpers.text()}</summary>
          <div lang="en">{rows.slice(helpersFrom - 1)}</div>
        </details>
      )}
    </div>
  );
}
