import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { INIT_USAGE, USAGE } from "../help.ts";
import { Trouble } from "../Trouble.ts";
import { SETTINGS, type Toolchain } from "./template.ts";

/** There is no shell. Double quotes keep a word with spaces whole. */
const wordsOf = (command: string): string[] =>
  (command.match(/("[^"]*"|[^\s"])+/g) ?? []).map((word) => word.replaceAll('"', ""));

const isCommand = (value: unknown): boolean => typeof value === "string" && wordsOf(value).length > 0;

function readToolchains(): Toolchain[] {
  if (!existsSync(SETTINGS))
    throw new Trouble(
      `This folder has no ${SETTINGS}. Start a project with ${INIT_USAGE}, or give two kinds and a program.\n${USAGE}`,
    );
  let toolchains: unknown;
  try {
    ({ toolchains } = Object(JSON.parse(new TextDecoder().decode(readFileSync(SETTINGS)))) as {
      toolchains?: unknown;
    });
  } catch (cause) {
    throw new Trouble(`${SETTINGS} could not be read as JSON in UTF-8: ${(cause as Error).message}`, {
      cause,
    });
  }
  const isToolchain = (value: Partial<Toolchain> | null): boolean =>
    isCommand(value?.build) && isCommand(value?.run);
  if (Array.isArray(toolchains) && toolchains.length > 0 && toolchains.every(isToolchain))
    return toolchains as Toolchain[];
  throw new Trouble(
    `${SETTINGS} must have "toolchains": a list of { "build": "a command", "run": "a command" }.`,
  );
}

/** Builds the project in this folder with the first toolchain that is installed. Returns the command that runs it. */
export function build(): string[] {
  const toolchains = readToolchains();
  for (const toolchain of toolchains) {
    const [command, ...args] = wordsOf(toolchain.build);
    // The compiler speaks for itself, on standard error.
    const { error, status } = spawnSync(command!, args, { stdio: ["ignore", 2, 2] });
    if ((error as NodeJS.ErrnoException | undefined)?.code === "ENOENT") continue;
    if (status === 0) return wordsOf(toolchain.run);
    throw new Trouble(`the build failed: ${toolchain.build}${error ? `\n${error.message}` : ""}`);
  }
  const names = toolchains.map((toolchain) => wordsOf(toolchain.build)[0]).join(", ");
  throw new Trouble(
    `none of these is installed, or on the PATH: ${names}. Install one, or change "build" in ${SETTINGS}.`,
  );
}
