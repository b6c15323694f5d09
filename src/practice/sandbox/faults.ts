import type { Query } from "../../explain/queries.ts";
import { FORMS } from "../answers/answers.ts";
import type { EXERCISE } from "../exercise/words.ts";

export type Cause = keyof (typeof EXERCISE)["english"]["faults"];

/** Why learner code gave no answer: a message's name, and what fills it. */
export class Fault extends Error {
  override name = "Fault";
  override readonly cause: Cause;
  /** `line` is the one to point at in the editor. */
  readonly values: Readonly<Record<string, string | number>> & { readonly line?: number };

  constructor(cause: Cause, values: Fault["values"] = {}) {
    super(cause);
    this.cause = cause;
    this.values = values;
  }
}

export const asText = (value: unknown): string => (typeof value === "string" ? value.slice(0, 500) : "");

export const lastLineOf = (code: string): number => code.trimEnd().split("\n").length;

/** The worker's report is untrusted: learner code shares that worker. */
export function readFault(report: unknown, code: string, query: Query): Fault {
  const { type, text: given, lines: stack } = Object(report) as Record<string, unknown>;
  const text = asText(given).replace(/\.$/, "");
  switch (type) {
    case "throw": {
      const isLine = (n: unknown): n is number =>
        Number.isInteger(n) && Number(n) > 0 && Number(n) <= lastLineOf(code);
      const [line, ...callers] = new Set(Array.isArray(stack) ? stack.filter(isLine) : []);
      if (line === undefined) return new Fault("threw", { error: text });
      const values = { error: text, line, callers: callers.slice(0, 3).join(" ← ") };
      return new Fault(callers.length > 0 ? "threwInCall" : "threwOnLine", values);
    }
    case "imports":
      return new Fault("imports", { name: text });
    case "missing":
      return query === "intersects" ? new Fault(type) : new Fault("missingQuery", { name: query });
    case "promise":
    case "result":
      if (query !== "intersects")
        return new Fault("malformed", {
          name: query,
          form: FORMS[query],
          value: type === "promise" ? "a promise" : text,
        });
      if (type === "promise") return new Fault(type);
      return text === "undefined" ? new Fault("noReturn") : new Fault("notBoolean", { value: text });
    default:
      return new Fault("broken");
  }
}
