"use client";
import type { ReactNode } from "react";
import { Marks } from "../../drawing/Marks.tsx";
import { useStage } from "../../drawing/Stage.ts";
import { TONES } from "../../drawing/tones.ts";
import type { Mark } from "../../explain/marks.ts";
import { useCell } from "../../scene/cell.ts";
import { useContact, useLook, useShape } from "../../scene/hooks.ts";
import type { Registry } from "../../scene/Registry.ts";
import { useQuery } from "../../scene/useQuery.ts";
import { useFigure } from "../figureState.ts";
import { contactMarks, sharedMarks } from "./contactMarks.ts";
import { mainPair, type IdPair } from "./summary.ts";

// Beyond this, marks hide the shapes, and a contact for every pair is work that nobody asked for.
const MOST_MARKED = 4;

function markedPairs(registry: Registry): IdPair[] {
  const main = mainPair(registry, undefined);
  if (main) return [main];
  const pairs = registry.pairs();
  return pairs.length > MOST_MARKED ? [] : pairs.map(({ a, b }) => [a, b]);
}

/** The answer, drawn: an explanation's current step where there is one, and else each contact. */
export function AnswerMarks(): ReactNode {
  const steps = useCell(useFigure("Figure").stepMarks);
  const pairs = useQuery("<Figure>", markedPairs);
  if (steps.size > 0)
    return [...steps].map(([key, step]) => <PairMarks key={key} between={step.between} step={step.marks} />);
  return pairs.map((pair, i) => <PairMarks key={i} between={pair} />);
}

function PairMarks({ between: [idA, idB], step }: { between: IdPair; step?: readonly Mark[] }): ReactNode {
  const { region } = useStage();
  const [a, b] = [useShape(idA), useShape(idB)];
  const [lookA, lookB] = [useLook(idA), useLook(idB)];
  const between = useContact(idA, idB);
  if (!a || !b || !lookA || !lookB || !between) return null;
  const marks = [
    ...sharedMarks(a, b, region),
    ...(step ?? contactMarks(a, b, between, [lookA.name, lookB.name])),
  ];
  return <Marks marks={marks} tones={{ ...TONES, a: lookA.color, b: lookB.color }} />;
}
