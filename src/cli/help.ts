import { CONVEX_KINDS } from "../geometry/kinds.ts";
import type { ConvexKind } from "../geometry/shapes.ts";
import { CONVENTIONS } from "../practice/conventions.ts";
import { columnsOf } from "./line.ts";
import { RENDER_USAGE } from "./render.ts";

/** Where `npm start` serves the playground. */
export const PLAYGROUND = "http://localhost:6006/?path=/story/playground--playground";
export const SECONDS = 5;

export const USAGE = `Usage: tangency check KIND_A KIND_B [--strict] [--] COMMAND...
       tangency check KIND_A KIND_B --help
       ${RENDER_USAGE}`;

const GENERAL = `${USAGE}

check looks for a scene that your intersection test gets wrong, and shrinks it.

COMMAND is started without a shell, once for each batch of scenes. It reads one
scene a line from standard input, to the end. For each it prints a line with 1 if
the shapes meet or 0 if not (true and false work too). Touching counts as meeting.
Anything else that it prints belongs on standard error. Options go before COMMAND.

  --strict           Also try collapsed shapes, lines that lie in a plane, and
                     tiny or huge scenes. For 64-bit floats only.
  --timeout SECONDS  How long one batch may take. By default ${SECONDS}.
  --playground URL   The page that a failure's link opens. By default
                     ${PLAYGROUND}

Kinds: ${CONVEX_KINDS.join(", ")}
Exit status: 0 passed, 1 a counterexample, 2 anything else.`;

function lineFormat(kinds: readonly [ConvexKind, ConvexKind]): string {
  const columns = kinds.flatMap((kind, i) => columnsOf(kind).map((column) => ({ ...column, of: "ab"[i] })));
  // After a list, no number has a place of its own.
  const isFixed = columns.every(({ width }) => width !== null);
  let count = 0;
  const rows = columns.map(({ of, name, width }) => {
    if (width === null) return `  ${of}.${name} (x y z of each)`;
    const places = width === 1 ? `${++count}` : `${count + 1}-${(count += width)}`;
    return `  ${isFixed ? places.padEnd(7) : ""}${of}.${name}${width === 1 ? "" : " (x y z)"}`;
  });
  const notes = [...new Set(kinds)].map((kind) => `${kind}: ${CONVENTIONS[kind]}`);
  return [
    `A line for ${kinds.join(" and ")} has ${isFixed ? count : "these"} numbers, parted by spaces:`,
    ...rows,
    "",
    ...notes,
  ].join("\n");
}

export const help = (kinds?: readonly [ConvexKind, ConvexKind]): string =>
  `${GENERAL}\n\n${kinds ? lineFormat(kinds) : "With two kinds, --help gives the numbers on a line."}`;
