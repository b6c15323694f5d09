import { existsSync, lstatSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { quote } from "../../geometry/fields.ts";
import { readArguments } from "../arguments.ts";
import { INIT_USAGE } from "../help.ts";
import { Trouble } from "../Trouble.ts";
import { TEMPLATES } from "./files.generated.ts";
import stages from "./stages.json" with { type: "json" };
import { REPORT, SETTINGS, type Template } from "./template.ts";

const USAGE = `Usage: ${INIT_USAGE}`;
const HELP = `${USAGE}

Writes a small project of ${stages.length} stages, each a function to fill in. In its folder,
tangency check builds it and runs the stages. It never overwrites a file.

  --solved  Fills the functions in with the course's listings.`;

const readmeOf = ({ source, draw }: Template): string => `# My collision engine

Fill in the functions of \`${source}\`, from the top. Each names the lesson of the Tangency course that teaches it. Then:

    tangency check

That builds the project, and tries each stage on thousands of scenes, up to the first that fails. Open \`${REPORT}\`
to see that scene, your answer and the right one. If the command is not found, run \`npm link\` once in your clone of Tangency.

- Touching counts. Directions and normals have length 1, and a normal points from the first shape to the second.
- To see what your code does, draw: \`${draw}\` There are points, segments, polygons and steps too.
  What you print shows as well, for the failing scene.
- If you have an engine of your own, call it from these functions.
- \`${SETTINGS}\` has the commands that build and run the project. The first whose program is installed is used.`;

/** Writes the project, and returns what to say. */
export function init(args: string[]): string {
  const options = { solved: { type: "boolean" }, help: { type: "boolean", short: "h" } } as const;
  const { values, positionals } = readArguments(args, options, USAGE);
  if (values.help) return HELP;
  const [language = "", folder, extra] = positionals;
  if (!folder || extra !== undefined) throw new Trouble(`Give a language and a folder.\n${USAGE}`);
  if (!Object.hasOwn(TEMPLATES, language))
    throw new Trouble(`The language must be cpp, csharp or python, but is ${quote(language)}.`);
  const template = TEMPLATES[language as keyof typeof TEMPLATES];
  const files = Object.entries({
    [template.source]: values.solved ? template.solved : template.stubs,
    ...template.files,
    [SETTINGS]: JSON.stringify({ toolchains: template.toolchains }, null, 2),
    "README.md": readmeOf(template),
  });
  try {
    const taken = files.filter(
      ([name]) => existsSync(folder) && lstatSync(join(folder, name), { throwIfNoEntry: false }),
    );
    if (taken.length > 0)
      throw new Trouble(
        `${folder} already has ${taken.map(([name]) => name).join(", ")}. Nothing was written.`,
      );
    mkdirSync(folder, { recursive: true });
    for (const [name, text] of files) writeFileSync(join(folder, name), `${text}\n`, { flag: "wx" });
  } catch (cause) {
    if (cause instanceof Trouble) throw cause;
    throw new Trouble(`Could not write the project in ${folder}. ${(cause as Error).message}`, { cause });
  }
  return `Wrote ${stages.length} stages in ${join(folder, template.source)}. In that folder, run: tangency check`;
}
