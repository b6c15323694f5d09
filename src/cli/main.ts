#!/usr/bin/env node
import { check } from "./check.ts";
import { readCommandLine } from "./commandLine.ts";
import { render } from "./render.ts";
import { Trouble } from "./Trouble.ts";

async function checkOrHelp(args: string[]): Promise<void> {
  const request = readCommandLine(args);
  const { report, passed } =
    typeof request === "string" ? { report: request, passed: true } : await check(request);
  console.log(report);
  process.exitCode = passed ? 0 : 1;
}

try {
  const args = process.argv.slice(2);
  if (args[0] === "render") process.stdout.write(await render(args.slice(1)));
  else await checkOrHelp(args);
} catch (error) {
  // Node would exit with 1, which here means a counterexample.
  console.error(error instanceof Trouble ? `tangency: ${error.message}` : error);
  process.exitCode = 2;
}
