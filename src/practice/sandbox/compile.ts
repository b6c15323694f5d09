// Loaded on the first Run. Syntax is checked here, because browsers differ in what they tell of a syntax error.
import { parse } from "acorn";
import { Fault, lastLineOf } from "./faults.ts";
import { withoutStockHelpers } from "./helpers.ts";

/** Both parsers give this. */
type ParseError = SyntaxError & { pos: number; loc: { line: number } };

function faultOf(error: unknown, source: string): Fault {
  if (!(error instanceof SyntaxError && "loc" in error)) throw error;
  const { message, pos, loc } = error as ParseError;
  const token = /\w+|\S/u.exec(source.slice(pos))?.[0];
  if (token === undefined) return new Fault("unfinished", { line: lastLineOf(source) });
  const reason = message
    .replace(/\.? \(\d+:\d+\)$/, "")
    .replace(/^Unexpected token(?=$|,)/, () => `Unexpected token '${token}'`);
  return new Fault("syntax", { line: loc.line, reason });
}

function syntaxFaultIn(script: string): Fault | undefined {
  try {
    parse(script, { ecmaVersion: "latest" });
    return undefined;
  } catch (error) {
    return faultOf(error, script);
  }
}

/** Sucrase takes a namespace for a type, and would drop the code in it without a word. */
async function checkNamespaces(source: string): Promise<void> {
  const { parser } = await import("@lezer/javascript");
  parser
    .configure({ dialect: "ts" })
    .parse(source)
    .iterate({
      enter({ name, node }) {
        if (!/^(Variable|Function|Class|Enum)Declaration$/.test(name)) return name !== "AmbientDeclaration";
        for (let outer = node.parent; outer; outer = outer.parent)
          if (outer.name === "NamespaceDeclaration")
            throw new Fault("namespace", { line: source.slice(0, outer.from).split("\n").length });
        return false;
      },
    });
}

async function withoutTypesOrExports(source: string): Promise<string> {
  await checkNamespaces(source);
  const { transform } = await import("sucrase");
  try {
    return transform(source, { transforms: ["typescript", "imports"], disableESTransforms: true }).code;
  } catch (error) {
    throw faultOf(error, source);
  }
}

/** Learner code as a strict script, with every line in its place. Rejects with a `Fault` if it does not parse. */
export async function compile(code: string): Promise<string> {
  const source = `"use strict";${withoutStockHelpers(code.replace(/\r\n?/g, "\n"))}`;
  if (!syntaxFaultIn(source)) return source;
  const script = await withoutTypesOrExports(source);
  const fault = syntaxFaultIn(script);
  if (fault) throw fault;
  return script;
}
