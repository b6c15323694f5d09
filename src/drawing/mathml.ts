import temml from "temml";
import { quote } from "../geometry/fields.ts";

/** \tone{a}{…} takes a mark's colour, and \name{a} leaves a place for a shape's name. */
const MACROS = {
  "\\tone": "\\class{tangency-tone-#1}{#2}",
  "\\name": "\\class{tangency-name-#1}{\\text{?}}",
};

/**
 * Fills an element with TeX as MathML, built as DOM nodes since a strict CSP refuses styles in markup.
 * Returns what is wrong with bad TeX, which is left as it was written, or `null`.
 */
export function writeMathML(element: Element, tex: string, display: boolean): string | null {
  try {
    // Unlike temml.render, this also works on a page with no doctype. It is unstable: hence Temml's exact pin.
    const tree = temml.__renderToMathMLTree(tex, {
      displayMode: display,
      macros: { ...MACROS },
      throwOnError: true,
      // Any other class could be one of the host's.
      trust: (use: { command: string; class?: string }) =>
        use.command === "\\class" && /^tangency-(tone|name)-\w+$/.test(use.class ?? ""),
      wrap: "tex",
    }) as { toNode(): Node };
    element.replaceChildren(tree.toNode());
    return null;
  } catch (error) {
    element.textContent = tex;
    // Temml goes on to quote the TeX with combining underlines.
    const reason = String((error as Error).message).replace(/ at (position \d+|end of input):[^]*/, "");
    return `${quote(tex)} is not valid TeX: ${reason.trim()}.`;
  }
}
