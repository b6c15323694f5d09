import { useMemo, type ReactNode } from "react";
import { Themed } from "../../src/drawing/Themed.tsx";
import { CONVEX_KINDS } from "../../src/geometry/kinds.ts";
import type { ConvexKind } from "../../src/geometry/shapes.ts";
import { NOUNS } from "../../src/shapes/names.ts";
import "./every-pair.css";
import { pairArgs, pairPreset, type PairArgs } from "./pairArgs.ts";
import { PairFigure } from "./PairFigure.tsx";

const GLYPHS: Record<ConvexKind, string> = {
  point: "M9 10a1 1 0 1 0 2 0a1 1 0 1 0-2 0",
  segment: "M4 16L16 4M3 15l2 2M15 3l2 2",
  ray: "M3 17L17 3M11 3h6v6",
  plane: "M1 14l5-8h13l-5 8z",
  triangle: "M3 16h14L9 4z",
  sphere: "M3 10a7 7 0 1 0 14 0a7 7 0 1 0-14 0",
  capsule: "M6 6a4 4 0 0 0 0 8h8a4 4 0 0 0 0-8z",
  aabb: "M4 4h12v12H4z",
  obb: "M7 2l11 5-5 11-11-5z",
  hull: "M9 2l8 5-1 9-9 2-4-9z",
};

const Glyph = ({ kind, side }: { kind: ConvexKind; side: "a" | "b" }): ReactNode => (
  <svg className={`tangency-icon prose-${side}`} viewBox="0 0 20 20" aria-hidden="true">
    <path d={GLYPHS[kind]} />
  </svg>
);

interface EveryPairProps {
  args: PairArgs;
  updateArgs: (changes: Partial<PairArgs>) => void;
}

/** A grid of all the pairs, in both orders, over the figure of the one that is chosen. */
export function EveryPair({ args, updateArgs }: EveryPairProps): ReactNode {
  const { first, second } = args;
  const preset = useMemo(() => pairPreset(first, second), [first, second]);
  return (
    <Themed className="every-pair">
      <table>
        <caption className="tangency-sr-only">
          Choose a pair: the row is the first shape, the column the second.
        </caption>
        <thead>
          <tr>
            <td aria-hidden="true" />
            {CONVEX_KINDS.map((kind) => (
              <th key={kind} scope="col" className="prose-b">
                <span>{NOUNS[kind]}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {CONVEX_KINDS.map((row) => (
            <tr key={row}>
              <th scope="row" className="prose-a">
                {NOUNS[row]}
              </th>
              {CONVEX_KINDS.map((column) => (
                <td key={column}>
                  <button
                    type="button"
                    className="tangency-button"
                    aria-label={`${NOUNS[row]} and ${NOUNS[column]}`}
                    aria-pressed={row === first && column === second}
                    onClick={() => updateArgs(pairArgs(row, column))}
                  >
                    <Glyph kind={row} side="a" />
                    <Glyph kind={column} side="b" />
                  </button>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <PairFigure key={first + second} preset={preset} args={args} onSettle={updateArgs} />
    </Themed>
  );
}
