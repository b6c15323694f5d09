import temml from "temml";
import { quote } from "../geometry/fields.ts";
import { inLine, type MathNode } from "./mathRuns.ts";
import type { Run } from "./painter.ts";
import { messageOf } from "./problems.ts";

/** \tone{a}{…} takes a mark's colour, and \name{a} leaves a place for a shape's name. */
const MACROS = {
  "\\tone": "\\class{tangency-tone-#1}{#2}",
  "\\name": "\\class{tangency-name-#1}{\\text{?}}",
};

/** Throws a sentence if the TeX is bad. */
function treeOf(tex: string, display: boolean): MathNode & { toNode(): Node } {
  try {
    // Unlike temml.render, this also works on a page with no doctype. It is unstable: hence Temml's exact pin.
    return temml.__renderToMathMLTree(tex, {
      displayMode: display,
      macros: { ...MACROS },
      throwOnError: true,
      // Any other class could be one of the host's.
      trust: (use: { command: string; class?: string }) =>
        use.command === "\\class" && /^tangency-(tone|name)-\w+$/.test(use.class ?? ""),
      wrap: "tex",
    }) as ReturnType<typeof treeOf>;
  } catch (cause) {
    // Temml goes on to quote the TeX with combining underlines.
    const reason = messageOf(cause).replace(/ at (position \d+|end of input):[^]*/, "");
    throw new Error(`${quote(tex)} is not valid TeX: ${reason.trim()}.`, { cause });
  }
}

/**
 * Fills an element with TeX as MathML, built as DOM nodes since a strict CSP refuses styles in markup.
 * Returns what is wrong with bad TeX, which is left as it was written, or `null`.
 */
export function writeMathML(element: Element, tex: string, display: boolean): string | null {
  try {
    element.replaceChildren(treeOf(tex, display).toNode());
    return null;
  } catch (error) {
    element.textContent = tex;
    return messageOf(error);
  }
}

export const runsOf = (tex: string): Run[] => inLine(treeOf(tex, false));
