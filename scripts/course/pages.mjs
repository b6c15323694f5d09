// Compiles each page.mdx, so that no user of the package needs MDX.
import { compile } from "@mdx-js/mdx";
import remarkGfm from "remark-gfm";
import remarkMath from "remark-math";
import { remarkListings } from "../listings/pages.mjs";
import { LESSONS } from "./course.mjs";

/** A letter for each part: a heading, a paragraph, or a case, which may stand with its words in a provider. */
const sortsOf = (parts) =>
  parts
    .map(({ type, name, children }) => {
      if (name === "IntersectionProvider") return /^p{0,2}c/.test(sortsOf(children)) ? "c" : "-";
      return name === "Case" ? "c" : ({ heading: "h", paragraph: "p" }[type] ?? "-");
    })
    .join("");

/** Boxes a figure with the headings and the few words that lead to it. In print, Chrome heeds no weaker bond. */
function boxLeads({ children }) {
  for (const child of children) if (child.name === "IntersectionProvider") boxLeads(child);
  for (const { 0: lead, index } of [...sortsOf(children).matchAll(/h+p{0,2}c/g)].toReversed())
    children.splice(index, lead.length, {
      type: "mdxJsxFlowElement",
      name: "div",
      attributes: [{ type: "mdxJsxAttribute", name: "className", value: "tangency-page-lead" }],
      children: children.slice(index, index + lead.length),
    });
}

/** Each page's path in src/, with its module. */
export async function compiledPages() {
  const listed = LESSONS.flatMap(({ page }) =>
    [...page.matchAll(/<Listing of="(.*?)"/g)].map(([, file]) => file),
  );
  const remarkPlugins = [remarkGfm, remarkMath, remarkListings(listed), () => boxLeads];
  return Promise.all(
    LESSONS.map(async ({ folder, page }) => {
      const code = String(await compile({ value: page, path: `${folder}/page.mdx` }, { remarkPlugins }));
      return [
        `lessons/${folder}/page`,
        `// @ts-nocheck -- MDX writes JavaScript.
import type { Prose as Compiled } from "../../page/types.ts";
${code.replace("export default ", "")}
export const Prose: Compiled = MDXContent;
`,
      ];
    }),
  );
}
