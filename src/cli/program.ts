import { spawn } from "node:child_process";

export interface Program {
  readonly command: string;
  readonly args: readonly string[];
  /** How long one run may take. */
  readonly seconds: number;
  /** Whether this run is to show what it draws and prints. */
  readonly isTraced?: boolean;
}

export type Ending =
  | { readonly how: "exited"; readonly status: number | null; readonly signal: string | null }
  | { readonly how: "not started"; readonly error: NodeJS.ErrnoException }
  | { readonly how: "hung" | "flooded" }
  /** It exited, but a process that it started kept its output open. */
  | { readonly how: "outlived" };

export interface Run {
  readonly ending: Ending;
  readonly output: string;
  /** The end of its standard error, or in a traced run the start. */
  readonly errors: string;
}

const MOST_OUTPUT = 1_000_000;
const MOST_ERRORS = 4000;
const MOST_TRACED = 500_000;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Runs the program once on `input`. Whatever it does, this resolves within its time. */
export const run = (program: Program, input: string): Promise<Run> =>
  // `spawn` throws most of its errors, and emits only a few.
  start(program, input).catch((error: Error) => ({
    ending: { how: "not started", error },
    output: "",
    errors: "",
  }));

function start({ command, args, seconds, isTraced }: Program, input: string): Promise<Run> {
  return new Promise((resolve) => {
    // In a process group of its own, so that a launcher such as `dotnet run` is stopped with what it started.
    const hasGroup = process.platform !== "win32";
    const child = spawn(command, args, {
      detached: hasGroup,
      env: { ...process.env, ...(isTraced && { TANGENCY_DRAW: "1" }) },
    });
    let [output, errors] = ["", ""];

    function kill(): void {
      try {
        process.kill(hasGroup ? -child.pid! : child.pid!, "SIGKILL");
      } catch {
        // It has just ended by itself.
      }
    }
    // That group does not get the terminal's Ctrl+C.
    function interrupt(signal: NodeJS.Signals): void {
      kill();
      process.kill(process.pid, signal);
    }
    function end(ending: Ending): void {
      clearTimeout(timer);
      for (const signal of SIGNALS) process.off(signal, interrupt);
      if (ending.how !== "exited" && ending.how !== "not started") kill();
      for (const stream of child.stdio) stream?.destroy();
      resolve({ ending, output, errors });
    }

    const hasExited = (): boolean => child.exitCode !== null || child.signalCode !== null;
    const timer = setTimeout(() => end({ how: hasExited() ? "outlived" : "hung" }), seconds * 1000);
    for (const signal of SIGNALS) process.once(signal, interrupt);
    child.on("error", (error) => end({ how: "not started", error }));
    child.on("close", (status, signal) => end({ how: "exited", status, signal }));
    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      output += text;
      if (output.length > MOST_OUTPUT) end({ how: "flooded" });
    });
    child.stderr
      .setEncoding("utf8")
      .on(
        "data",
        (text: string) =>
          (errors = isTraced ? (errors + text).slice(0, MOST_TRACED) : (errors + text).slice(-MOST_ERRORS)),
      );
    // A program that stops reading breaks the pipe. How it ended tells more.
    child.stdin.on("error", () => {}).end(input);
  });
}
