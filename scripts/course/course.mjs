// The lessons of src/lessons/course.json, in teaching order. Each is a folder with a lesson and a page.
import { existsSync, readFileSync } from "node:fs";

const inLessons = (path) => new URL(`../../src/lessons/${path}`, import.meta.url);

export const LESSONS = JSON.parse(readFileSync(inLessons("course.json"), "utf8")).flatMap((chapter) =>
  chapter.lessons.map((lesson) => {
    const folder = `${chapter.folder}/${lesson.name}`;
    const module = `${folder}/lesson.${existsSync(inLessons(`${folder}/lesson.ts`)) ? "ts" : "tsx"}`;
    return {
      ...lesson,
      chapter,
      folder,
      module,
      page: readFileSync(inLessons(`${folder}/page.mdx`), "utf8"),
    };
  }),
);

const entries = (valueOf) => LESSONS.map((lesson) => `  "${lesson.name}": ${valueOf(lesson)},`).join("\n");

export const catalogueModule = () => `// Written from course.json.
import type { CatalogueEntry } from "./frame/types.ts";

export const CATALOGUE: Readonly<Record<string, CatalogueEntry>> = {
${entries(({ title, steps, module }) => `{ title: ${JSON.stringify(title)}, steps: ${steps}, load: () => import("./${module}") }`)}
};
`;

export const pagesModule = () => `// Written from course.json.
import type { LoadProse } from "./types.ts";

export const PAGES: Readonly<Record<string, LoadProse>> = {
${entries(({ folder }) => `() => import("../${folder}/page.generated.ts")`)}
};
`;

/** For the build: a module that imports something of every lesson, and marks each as loaded. */
export const preloader = (name, imports, pathOf, loaderOf) => `${imports}
${LESSONS.map((lesson, i) => `import * as part${i} from "${pathOf(lesson).replace(/\.tsx?$/, ".js")}";`).join("\n")}

export function ${name}() {
${LESSONS.map((lesson, i) => `  setLoaded(${loaderOf(lesson)}, part${i});`).join("\n")}
}
`;
