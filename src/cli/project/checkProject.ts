import { rmSync } from "node:fs";
import type { Query } from "../../explain/queries.ts";
import type { ConvexKind } from "../../geometry/shapes.ts";
import { check } from "../check.ts";
import type { Settings } from "../commandLine.ts";
import { Trouble } from "../Trouble.ts";
import { build } from "./build.ts";
import stages from "./stages.json" with { type: "json" };
import { REPORT } from "./template.ts";

/** Builds the project in this folder, and runs its stages up to the first that fails. Returns whether all pass. */
export async function checkProject(settings: Settings): Promise<boolean> {
  const [command, ...args] = build();
  const { report = REPORT } = settings;
  // An old one would show a failure that may be mended by now.
  if (report === REPORT) rmSync(report, { force: true });
  const { isTTY } = process.stdout;
  for (const [i, { name, query, kinds, question, lesson }] of stages.entries()) {
    const title = `${String(i + 1).padStart(2)}/${stages.length} ${name}`;
    const show = (sign: string): void => console.log(`${isTTY ? "\r" : ""}${sign} ${title}`);
    if (isTTY) process.stdout.write(`… ${title}`);
    const request = {
      ...settings,
      report,
      kinds: kinds as [ConvexKind, ConvexKind],
      query: query as Query,
      program: { command: command!, args: [...args, name], seconds: settings.seconds },
      isStage: true,
    };
    const { text, passed } = await check(request).catch((error: unknown) => {
      if (error instanceof Trouble) show("✗");
      throw error;
    });
    show(passed ? "✓" : "✗");
    if (passed) continue;
    console.log(`\n${question} See the lesson ${lesson}.\n\n${text}`);
    return false;
  }
  console.log(`\nPassed: all ${stages.length} stages.`);
  return true;
}
