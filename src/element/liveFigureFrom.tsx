import type { ReactNode } from "react";
import { Alert } from "../figure/Boundary.tsx";
import { LiveFigure } from "../live/LiveFigure.tsx";
import { emit } from "./emit.ts";
import { describe, readAttributes } from "./readAttributes.ts";

/** Without the page's own indent, and the blank lines at its ends. */
function unindented(text: string): string {
  const lines = text
    .replace(/^\s*\n/, "")
    .trimEnd()
    .split("\n");
  const indent = lines
    .filter((line) => line.trim())
    .reduce((least, line) => Math.min(least, line.search(/\S/)), Infinity);
  return lines.map((line) => line.slice(indent)).join("\n");
}

export function liveFigureFrom(element: Element): ReactNode {
  const { slips } = readAttributes(element, {});
  // Anywhere else, HTML would take the JSX for its own tags.
  const source = element.querySelector("script, textarea, pre");
  const problems = source
    ? slips
    : [`${describe(element)}: write its code inside a <script type="text/plain">.`];
  return (
    <>
      {problems.length > 0 && <Alert alone message={problems.join(" ")} />}
      {source && (
        <LiveFigure
          code={unindented(source.textContent)}
          onChange={(code) => emit(element, "code", null, { code })}
        />
      )}
    </>
  );
}
