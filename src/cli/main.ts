#!/usr/bin/env node
import { check } from "./check.ts";
import { readCommandLine } from "./commandLine.ts";
import { checkProject } from "./project/checkProject.ts";
import { init } from "./project/init.ts";
import { render } from "./render.ts";
import { Trouble } from "./Trouble.ts";

async function checkOrHelp(args: string[]): Promise<boolean> {
  const request = readCommandLine(args);
  if (typeof request !== "string" && !("kinds" in request)) return checkProject(request);
  const { text, passed } =
    typeof request === "string" ? { text: request, passed: true } : await check(request);
  console.log(text);
  return passed;
}

try {
  const args = process.argv.slice(2);
  if (args[0] === "render") process.stdout.write(await render(args.slice(1)));
  else if (args[0] === "init") console.log(init(args.slice(1)));
  else process.exitCode = (await checkOrHelp(args)) ? 0 : 1;
} catch (error) {
  // Node would exit with 1, which here means a counterexample.
  console.error(error instanceof Trouble ? `tangency: ${error.message}` : error);
  process.exitCode = 2;
}
