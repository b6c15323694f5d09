// Compiles each page.mdx, so that no user of the package needs MDX.
import { compile } from "@mdx-js/mdx";
import remarkGfm from "remark-gfm";
import remarkMath from "remark-math";
import { remarkListings } from "../listings/pages.mjs";
import { LESSONS } from "./course.mjs";

/** Each page's path in src/, with its module. */
export async function compiledPages() {
  const listed = LESSONS.flatMap(({ page }) =>
    [...page.matchAll(/<Listing of="(.*?)"/g)].map(([, file]) => file),
  );
  const remarkPlugins = [remarkGfm, remarkMath, remarkListings(listed)];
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
