import type { Kind } from "../../geometry/shapes.ts";
import { assemble, type Listing, type Source } from "./assemble.ts";
import { PROGRAMS } from "./javascript.generated.ts";
import { TRANSLATED } from "./languages.ts";

const made = new Map<string, Listing>();

export const sourceFor = (a: Kind, b: Kind): Source =>
  `${a} ${b}` in PROGRAMS.programs
    ? { key: `${a} ${b}`, swapped: false }
    : { key: `${b} ${a}`, swapped: true };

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
