"use client";
import { useLayoutEffect, useRef, type ReactNode } from "react";
import temml from "temml";
import type { Names } from "./Phrases.tsx";

export interface FormulaProps {
  /** TeX, in which \tone{a}{…} takes a mark's colour and \name{a} is a shape's name. */
  tex: string;
  /** On a line of its own, rather than within one. */
  display?: boolean;
  names?: Names;
}

const MACROS = {
  "\\tone": "\\class{tangency-tone-#1}{#2}",
  "\\name": "\\class{tangency-name-#1}{\\text{?}}",
};

const LONGEST_NAME = 10;

function shortened(name: string): string {
  const letters = Array.from(name);
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
}

/** TeX typeset as MathML. It is built as DOM nodes, since a strict CSP refuses styles in markup. */
export function Formula({ tex, display = false, names }: FormulaProps): ReactNode {
  const host = useRef<HTMLSpanElement>(null);

  useLayoutEffect(() => {
    const element = host.current!;
    // Unlike temml.render, this also works on a page with no doctype.
    const tree = temml.__renderToMathMLTree(tex, {
      displayMode: display,
      macros: { ...MACROS },
      trust: ({ command }: { command: string }) => command === "\\class",
      wrap: "tex",
    }) as { toNode(): Node };
    element.replaceChildren(tree.toNode());
    // Names are users' text, so they go in after the TeX has been parsed.
    for (const side of ["a", "b"] as const)
      for (const slot of element.querySelectorAll(`.tangency-name-${side}`))
        (slot.querySelector("mtext") ?? slot).textContent = shortened(names?.[side] ?? side.toUpperCase());
  }, [tex, display, names]);

  return <span ref={host} className="tangency-formula" data-display={display ? "" : undefined} />;
}
