import type { Kind } from "../../geometry/shapes.ts";
import type { Query } from "../queries.ts";
import { assemble, type Listing, type Source } from "./assemble.ts";
import { PROGRAMS } from "./javascript.generated.ts";
import { TRANSLATED } from "./languages.ts";

const made = new Map<string, Listing>();

/** The program for a pair, if there is one. */
export function sourceFor(a: Kind, b: Kind, query: Query = "intersects"): Source | undefined {
  const key = query === "intersects" ? `${a} ${b}` : `${query} ${a} ${b}`;
  if (key in PROGRAMS.programs) return { key, swapped: false };
  return query === "intersects" ? { key: `${b} ${a}`, swapped: true } : undefined;
}

/** One of the programs that scripts/listings/programs.mjs names. */
export function inJavaScript(key: string, swapped = false): Listing {
  const id = `${key} ${swapped}`;
  if (!made.has(id)) {
    const listing = assemble(PROGRAMS, { key, swapped });
    made.set(id, listing);
    if (PROGRAMS.typed?.includes(key)) TRANSLATED.set(listing.code, { key, swapped, lines: listing.lines });
  }
  return made.get(id)!;
}
