"use client";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import { parser } from "@lezer/javascript";
import { useLayoutEffect, useMemo, useRef, type CSSProperties, type ReactNode } from "react";
import { scrollToShow } from "./scrollToShow.ts";

export interface CodeProps {
  /** JavaScript, TypeScript or JSX. */
  code: string;
  /** The lines to mark, counted from 1. */
  lines?: readonly number[];
  /** What to call it for readers who cannot see it. */
  label?: string;
}

const TSX = parser.configure({ dialect: "ts jsx" });

function highlightedLines(code: string): ReactNode[][] {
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
  highlightCode(code, TSX.parse(code), classHighlighter, addText, () => lines.push([]));
  return lines;
}

/** A highlighted listing. It scrolls to keep the marked lines in view, and wraps rather than cut a line. */
export function Code({ code, lines = [], label = "Code" }: CodeProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const highlighted = useMemo(() => highlightedLines(code), [code]);
  const texts = code.split("\n");
  const [first, last] = [lines[0], lines.at(-1)];

  useLayoutEffect(() => {
    const marked = [...box.current!.querySelectorAll<HTMLElement>("[data-marked]")];
    if (marked.length > 0) scrollToShow(box.current!, marked[0]!, marked.at(-1)!);
  }, [code, first, last]);

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, and keys must reach that
    <div ref={box} className="tangency-code" role="group" aria-label={label} tabIndex={0} translate="no">
      {highlighted.map((tokens, i) => (
        <div
          key={i}
          className="tangency-code-line"
          data-marked={lines.includes(i + 1) ? "" : undefined}
          style={{ "--tg-indent": Math.max(0, texts[i]?.search(/\S/) ?? 0) } as CSSProperties}
        >
          {tokens}
        </div>
      ))}
    </div>
  );
}
