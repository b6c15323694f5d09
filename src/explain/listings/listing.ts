import { refuse } from "../../geometry/fields.ts";
import { ALL_KINDS } from "../../geometry/kinds.ts";
import type { Kind } from "../../geometry/shapes.ts";
import { isQuery, QUERY_RULE, type Query } from "../queries.ts";
import { assemble } from "./assemble.ts";
import { PROGRAMS as cpp } from "./cpp.generated.ts";
import { PROGRAMS as csharp } from "./csharp.generated.ts";
import { PROGRAMS as javascript } from "./javascript.generated.ts";
import { sourceFor } from "./javascript.ts";
import { CODE_LANGUAGE_RULE, isCodeLanguage, type CodeLanguage } from "./languages.ts";
import { PROGRAMS as python } from "./python.generated.ts";

export interface ListingOptions {
  /** By default, JavaScript. */
  readonly language?: CodeLanguage;
  /** What it answers. By default, whether the shapes intersect. */
  readonly query?: Query;
}

/** The textbook method for two kinds of shape, as a whole program. */
export function listing(kindA: Kind, kindB: Kind, options: ListingOptions = {}): string {
  for (const [name, kind] of Object.entries({ kindA, kindB }))
    if (!ALL_KINDS.includes(kind)) refuse("listing", name, `must be one of ${ALL_KINDS.join(", ")}`, kind);
  if (typeof options !== "object" || options === null)
    refuse("listing", "options", "must be an object", options);
  const { language = "javascript", query = "intersects" } = options;
  if (!isCodeLanguage(language)) refuse("listing", "language", CODE_LANGUAGE_RULE, language);
  if (!isQuery(query)) refuse("listing", "query", QUERY_RULE, query);
  const all = { javascript, cpp, csharp, python }[language];
  const source = sourceFor(kindA, kindB, query);
  if (!source) {
    const keys = Object.keys(all.programs).filter((key) => key.startsWith(`${query} `));
    const pairs = keys.map((key) => key.split(" ").slice(1).join(" and ")).join("; ");
    throw new Error(`listing: there is no ${query} for ${kindA} and ${kindB}. There is one for ${pairs}.`);
  }
  if (!(source.key in all.programs))
    refuse("listing", "language", 'must be "javascript" for a mesh', language);
  return assemble(all, source).code;
}
