import { Source } from "@storybook/addon-docs/blocks";
import type { ReactNode } from "react";

/** A top-level declaration with its comment: from one blank line before the margin to the next. */
function declarationOf(source: string, name: string): string {
  const heading = new RegExp(`^(export )?(function|const) ${name}\\b`, "m");
  const found = source.split(/\r?\n\r?\n(?=\S)/).find((block) => heading.test(block));
  if (!found) throw new Error(`The source declares no "${name}".`);
  return found.replace(/^export /gm, "").trim();
}

/** Some declarations cut from a file's `?raw` text, so that a page shows the code that runs. */
export function Listing({ source, names }: { source: string; names: readonly string[] }): ReactNode {
  const dark = matchMedia("(prefers-color-scheme: dark)").matches;
  return (
    <Source language="tsx" dark={dark} code={names.map((name) => declarationOf(source, name)).join("\n\n")} />
  );
}
