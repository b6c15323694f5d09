#!/usr/bin/env node
import { check } from "./check.ts";
import { readCommandLine } from "./commandLine.ts";
import { Trouble } from "./Trouble.ts";

try {
  const request = readCommandLine(process.argv.slice(2));
  const { report, passed } =
    typeof request === "string" ? { report: request, passed: true } : await check(request);
  console.log(report);
  process.exitCode = passed ? 0 : 1;
} catch (error) {
  // Node would exit with 1, which here means a counterexample.
  console.error(error instanceof Trouble ? `tangency: ${error.message}` : error);
  process.exitCode = 2;
}
