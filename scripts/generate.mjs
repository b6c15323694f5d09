// Writes the git-ignored *.generated.ts files in src/, and stories/course/. The build, Storybook and the tests run it first.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { catalogueModule, pagesModule } from "./course/course.mjs";
import { compiledPages } from "./course/pages.mjs";
import { storyFiles } from "./course/stories.mjs";
import { dracoModule } from "./embed-draco.mjs";
import { listingsOf, methodsOf, moduleOf } from "./listings/programs.mjs";
import { projectsModule } from "./projects/projects.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));

function save(path, text) {
  if (existsSync(path) && readFileSync(path, "utf8") === text) return;
  mkdirSync(dirname(path), { recursive: true });
  // Renamed into place, so that a build running alongside never reads half a file.
  writeFileSync(`${path}.${process.pid}`, text);
  renameSync(`${path}.${process.pid}`, path);
}

const write = (name, text) => save(join(root, `src/${name}.generated.ts`), text);

const methods = methodsOf();
write("cli/project/files", projectsModule(methods));
for (const [language, listings] of Object.entries(await listingsOf(methods)))
  write(`explain/listings/${language}`, moduleOf(listings));
write("lessons/meshes/own-model/dracoDecoder", dracoModule());

write("lessons/catalogue", catalogueModule());
write("lessons/page/pages", pagesModule());
for (const [name, text] of await compiledPages()) write(name, text);

const course = join(root, "stories/course");
const stories = new Map(storyFiles().map(([path, text]) => [join(course, path), text]));
for (const [path, text] of stories) save(path, text);
// A lesson that has moved would otherwise be there twice.
for (const file of readdirSync(course, { recursive: true }))
  if (/\.(mdx|tsx)$/.test(file) && !stories.has(join(course, file))) rmSync(join(course, file));
