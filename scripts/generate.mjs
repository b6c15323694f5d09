// Writes the git-ignored *.generated.ts files in src/. The build, Storybook and the tests run it first.
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { dracoModule } from "./embed-draco.mjs";
import { listingsOf, methodsOf, moduleOf } from "./listings/programs.mjs";
import { projectsModule } from "./projects/projects.mjs";

function write(name, text) {
  const path = fileURLToPath(new URL(`../src/${name}.generated.ts`, import.meta.url));
  if (existsSync(path) && readFileSync(path, "utf8") === text) return;
  // Renamed into place, so that a build running alongside never reads half a file.
  writeFileSync(`${path}.${process.pid}`, text);
  renameSync(`${path}.${process.pid}`, path);
}

const methods = methodsOf();
write("cli/project/files", projectsModule(methods));
for (const [language, listings] of Object.entries(await listingsOf(methods)))
  write(`explain/listings/${language}`, moduleOf(listings));
write("lessons/meshes/own-model/dracoDecoder", dracoModule());
