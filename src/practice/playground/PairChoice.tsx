import { useState, type ReactNode } from "react";
import { useMessages } from "../../messages/useMessages.tsx";
import type { SavedScene } from "./scene.ts";
import { ShapeSelect } from "./ShapeSelect.tsx";
import { PLAYGROUND } from "./words.ts";

interface PairChoiceProps {
  scene: SavedScene;
  onChoose: (pair: SavedScene["explain"]) => void;
}

/** Which two shapes to explain, if any. */
export function PairChoice({ scene: { shapes, explain }, onChoose }: PairChoiceProps): ReactNode {
  const words = useMessages(PLAYGROUND);
  const [lastPair, remember] = useState(explain);
  const isThere = (id: string): boolean => shapes.some((shape) => shape.id === id);
  const offered = lastPair?.every(isThere) ? lastPair : shapes.slice(0, 2).map(({ id }) => id);
  const [a, b] = explain ?? offered;
  const pair = a !== undefined && b !== undefined ? ([a, b] as const) : undefined;
  const choose = (first: string, second: string): void => onChoose([first, second]);

  return (
    <div className="tangency-pair-choice" role="group" aria-label={words.pair.text()}>
      <label>
        <input
          type="checkbox"
          checked={explain !== undefined}
          disabled={!pair}
          onChange={({ target }) => {
            remember(pair);
            onChoose(target.checked ? pair : undefined);
          }}
        />
        {words.explain.text()}
      </label>
      {/* To choose the other shape of the pair is to swap the two. */}
      <ShapeSelect
        label={words.first.text()}
        shapes={shapes}
        value={pair?.[0]}
        onChoose={(id) => choose(id, id === b ? a! : b!)}
      />
      {words.and.text()}
      <ShapeSelect
        label={words.second.text()}
        shapes={shapes}
        value={pair?.[1]}
        onChoose={(id) => choose(id === a ? b! : a!, id)}
      />
    </div>
  );
}
