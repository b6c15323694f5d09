import { useLayoutEffect, useRef, type ReactNode } from "react";
import { writeMathML } from "../../drawing/mathml.ts";
import type { Names } from "../../explain/types.ts";

export interface FormulaProps {
  /** TeX, in which \tone{a}{…} takes a mark's colour and \name{a} is a shape's name. */
  tex: string;
  /** On a line of its own, rather than within one. */
  display?: boolean;
  names?: Names;
}

const LONGEST_NAME = 10;

function shortened(name: string): string {
  const letters = Array.from(name);
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
}

/** A step's formula. Unlike `<Tex>`, it brings the typesetter along, so it never shows its source first. */
export function Formula({ tex, display = false, names }: FormulaProps): ReactNode {
  const host = useRef<HTMLSpanElement>(null);

  useLayoutEffect(() => {
    const element = host.current!;
    const problem = writeMathML(element, tex, display);
    if (problem) {
      const alert = { role: "alert", className: "tangency-bad-tex", textContent: problem };
      element.replaceChildren(Object.assign(document.createElement("span"), alert));
    }
    // Names are users' text, so they go in after the TeX has been parsed.
    for (const side of ["a", "b"] as const)
      for (const slot of element.querySelectorAll(`.tangency-name-${side}`))
        (slot.querySelector("mtext") ?? slot).textContent = shortened(names?.[side] ?? side.toUpperCase());
  }, [tex, display, names]);

  return <span ref={host} className="tangency-formula" data-display={display ? "" : undefined} />;
}
