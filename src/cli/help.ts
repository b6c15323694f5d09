import { QUERIES, type Query } from "../explain/queries.ts";
import { CONVEX_KINDS } from "../geometry/kinds.ts";
import type { ConvexKind } from "../geometry/shapes.ts";
import { CONVENTIONS } from "../practice/conventions.ts";
import { PRINTED } from "./answerLine.ts";
import { columnsOf } from "./line.ts";
import { RENDER_USAGE } from "./render.ts";

/** Where `npm start` serves the playground. */
export const PLAYGROUND = "http://localhost:6006/?path=/story/playground--playground";
export const SECONDS = 5;

export const INIT_USAGE = "tangency init cpp|csharp|python DIR [--solved]";

export const USAGE = `Usage: ${INIT_USAGE}
       tangency check
       tangency check KIND_A KIND_B [--query QUERY] [--strict] [--] COMMAND...
       tangency check KIND_A KIND_B [--query QUERY] --help
       ${RENDER_USAGE}`;

const GENERAL = `${USAGE}

check looks for a scene that your code gets wrong, and shrinks it. Alone, it builds
the project that init wrote in this folder, and runs its stages.

COMMAND is started without a shell, once for each batch of scenes. It reads one
scene a line from standard input, to the end, and for each prints a line:

${QUERIES.map((query) => `  ${query.padEnd(14)}${PRINTED[query]}`).join("\n")}

Touching counts as meeting. Anything else that it prints belongs on standard error,
where a line such as "draw arrow 0 0 0 1 0 0 normal" is drawn in the report.
Options go before COMMAND.

  --query QUERY      One of those above. By default intersects.
  --strict           Also try collapsed shapes, lines that lie in a plane, and
                     tiny or huge scenes. For 64-bit floats only.
  --report FILE      Write a failure as one HTML file.
  --timeout SECONDS  How long one batch may take. By default ${SECONDS}.
  --playground URL   The page that a failure's link opens. By default
                     ${PLAYGROUND}

Kinds: ${CONVEX_KINDS.join(", ")}
Exit status: 0 passed, 1 a counterexample, 2 anything else.`;

function lineFormat(kinds: readonly [ConvexKind, ConvexKind], query: Query): string {
  const columns = [
    ...kinds.flatMap((kind, i) =>
      columnsOf(kind).map(({ name, width }) => ({ name: `${"ab"[i]}.${name}`, width })),
    ),
    ...(query === "sweep" ? [{ name: "move", width: 3 }] : []),
  ];
  // After a list, no number has a place of its own.
  const isFixed = columns.every(({ width }) => width !== null);
  let count = 0;
  const rows = columns.map(({ name, width }) => {
    if (width === null) return `  ${name} (x y z of each)`;
    const places = width === 1 ? `${++count}` : `${count + 1}-${(count += width)}`;
    return `  ${isFixed ? places.padEnd(7) : ""}${name}${width === 1 ? "" : " (x y z)"}`;
  });
  const notes = [...new Set(kinds)].map((kind) => `${kind}: ${CONVENTIONS[kind]}`);
  return [
    `A line for ${kinds.join(" and ")} has ${isFixed ? count : "these"} numbers, parted by spaces:`,
    ...rows,
    "",
    ...notes,
  ].join("\n");
}

export const help = (kinds?: readonly [ConvexKind, ConvexKind], query: Query = "intersects"): string =>
  `${GENERAL}\n\n${kinds ? lineFormat(kinds, query) : "With two kinds, --help gives the numbers on a line."}`;
