import { useMemo, type ReactNode } from "react";
import { Themed } from "../../src/drawing/Themed.tsx";
import { CONVEX_KINDS } from "../../src/geometry/kinds.ts";
import type { ConvexKind } from "../../src/geometry/shapes.ts";
import { useSay } from "../../src/lessons/frame/say.ts";
import { useMessages } from "../../src/messages/useMessages.tsx";
import { WithPhrases } from "../../src/messages/WithPhrases.tsx";
import { SHAPES } from "../../src/shapes/names.ts";
import { ko } from "../support/ko.ts";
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

/** The figure of one pair, between two lists to choose it by and a grid of all the pairs, in both orders. */
export const EveryPair = (props: EveryPairProps): ReactNode => (
  <WithPhrases translations={{ ko }}>
    <Pairs {...props} />
  </WithPhrases>
);

function Pairs({ args, updateArgs }: EveryPairProps): ReactNode {
  const { first, second } = args;
  const say = useSay();
  const nouns = useMessages(SHAPES);
  const nameOf = (kind: ConvexKind): string => nouns[kind].text();
  const preset = useMemo(() => pairPreset(first, second, say), [first, second, say]);
  const choose = (row: ConvexKind, column: ConvexKind): void => updateArgs(pairArgs(row, column));
  const list = (label: string, value: ConvexKind, onChoose: (kind: ConvexKind) => void): ReactNode => (
    <select
      className="tangency-button"
      aria-label={label}
      value={value}
      onChange={({ target }) => onChoose(target.value as ConvexKind)}
    >
      {CONVEX_KINDS.map((kind) => (
        <option key={kind} value={kind}>
          {nameOf(kind)}
        </option>
      ))}
    </select>
  );
  return (
    <Themed className="every-pair">
      <div className="every-pair-lists">
        {list(say`First shape`, first, (kind) => choose(kind, second))}
        {list(say`Second shape`, second, (kind) => choose(first, kind))}
      </div>
      <PairFigure key={first + second} preset={preset} args={args} onSettle={updateArgs} />
      <table>
        <caption className="tangency-sr-only">
          {say`Choose a pair: the row is the first shape, the column the second.`}
        </caption>
        <thead>
          <tr>
            <td aria-hidden="true" />
            {CONVEX_KINDS.map((kind) => (
              <th key={kind} scope="col" className="prose-b">
                <span>{nameOf(kind)}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {CONVEX_KINDS.map((row) => (
            <tr key={row}>
              <th scope="row" className="prose-a">
                {nameOf(row)}
              </th>
              {CONVEX_KINDS.map((column) => (
                <td key={column}>
                  <button
                    type="button"
                    className="tangency-button"
                    aria-label={say`${nameOf(row)} and ${nameOf(column)}`}
                    aria-pressed={row === first && column === second}
                    onClick={({ currentTarget }) => {
                      choose(row, column);
                      currentTarget.closest(".every-pair")!.scrollIntoView();
                    }}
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
    </Themed>
  );
}
