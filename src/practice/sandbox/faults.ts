/** Why learner code gave no answer. */
export class Fault extends Error {
  override name = "Fault";
  /** The line to point at in the editor. */
  readonly line: number | undefined;

  constructor(message: string, line?: number) {
    super(message);
    this.line = line;
  }
}

export const asText = (value: unknown): string => (typeof value === "string" ? value.slice(0, 500) : "");

/** Puts the worker's report into words. The report is untrusted: learner code shares that worker. */
export function readFault(report: unknown, code: string): Fault {
  const { type, text: given, lines: stack } = Object(report) as Record<string, unknown>;
  const text = asText(given).replace(/\.$/, "");
  const lastLine = code.trimEnd().split("\n").length;
  const lines = (Array.isArray(stack) ? stack : []).filter((n): n is number => Number.isInteger(n) && n > 0);
  const [line, ...callers] = new Set(lines.map((n) => Math.min(n, lastLine)));
  const calledFrom = callers.length > 0 ? ` (called from line ${callers.slice(0, 3).join(", then ")})` : "";
  const where = line === undefined ? "" : ` on line ${line}${calledFrom}`;

  switch (type) {
    case "syntax": {
      // Past the last line, the engine is complaining about the sandbox's own ending.
      const reason = lines[0]! > lastLine ? "the code ends too soon. Is a bracket left open?" : `${text}.`;
      return new Fault(`Syntax error${where}: ${reason}`, line);
    }
    case "throw":
      return new Fault(`Your code threw an error${where}: ${text}.`, line);
    case "missing":
      return new Fault("Your code has no function named intersects. That is the one that Run calls.");
    case "result": {
      const tip = text === "undefined" ? " Does every path end in a return?" : "";
      return new Fault(`intersects must return true or false, but it returned ${text}.${tip}`);
    }
    default:
      return new Fault("Your code broke the sandbox that it runs in, so there is no answer.");
  }
}
