import { readFileSync } from "node:fs";

/** A script's `#!` line, if the command is such a file. */
function shebangOf(command: string): string | undefined {
  try {
    return /^#![^\n]*/.exec(readFileSync(command, "latin1"))?.[0];
  } catch {
    return undefined;
  }
}

export const CRLF_SHEBANG =
  "its #! line ends in CRLF, which spoils the interpreter's name. Save it with LF line endings";

export const hasCrlfShebang = (command: string): boolean => shebangOf(command)?.endsWith("\r") ?? false;

export function whyNotStarted(command: string, { code, message }: NodeJS.ErrnoException): string {
  const isPath = /[\\/]/.test(command);
  if (code === "ENOTDIR") return "its path leads through a file, as if that were a folder";
  if (code !== "ENOENT") {
    if (/\.(bat|cmd)$/i.test(command))
      return `a batch file needs Windows' shell. Give it as: cmd /c ${command}`;
    return code === "EACCES" ? "it is not an executable file" : message;
  }
  const shebang = isPath && shebangOf(command);
  if (shebang)
    return shebang.endsWith("\r") ? CRLF_SHEBANG : `the interpreter in its line ${shebang} was not found`;
  if (/\s/.test(command))
    return "it was not found. There is no shell, so give its arguments as separate words";
  return isPath ? "it was not found" : `it was not found on the PATH. A file here is ./${command}`;
}
