import type { ReactNode } from "react";
import { drawMark } from "../../drawing/drawMark.ts";
import type { Painter } from "../../drawing/painter.ts";
import { Painting } from "../../drawing/Painting.tsx";
import { TONES } from "../../drawing/tones.ts";
import { useMessages } from "../../messages/useMessages.tsx";
import { useRegistry } from "../../scene/IntersectionProvider.tsx";
import type { Registry } from "../../scene/Registry.ts";
import { useCell } from "../../state/cell.ts";
import { useFigure, type PairMarks } from "../figureState.ts";
import { contactMarks, sharedMarks } from "./contactMarks.ts";
import type { ReadoutWords } from "./finding.ts";
import { measure } from "./measure.ts";
import { mainPair, type IdPair } from "./summary.ts";
import { READOUT } from "./words.ts";

// Beyond this, marks hide the shapes, and a contact for every pair is work that nobody asked for.
const MOST_MARKED = 4;

function markedPairs(registry: Registry): IdPair[] {
  const main = mainPair(registry, undefined);
  if (main) return [main];
  return registry.tracker.count() > MOST_MARKED ? [] : registry.pairs().map(({ a, b }) => [a, b]);
}

interface Answer {
  readonly registry: Registry;
  readonly steps: readonly PairMarks[];
  /** Whether there are marks besides the steps' own. */
  readonly automatic: boolean;
  readonly words: ReadoutWords["marks"];
}

function paintPair(
  painter: Painter,
  { registry, automatic, words }: Answer,
  [idA, idB]: IdPair,
  step?: PairMarks,
): void {
  const [a, b] = [registry.member(idA), registry.member(idB)];
  if (!a?.shape || !b?.shape) return;
  const shared = automatic ? sharedMarks(a.shape, b.shape, painter.region) : [];
  const marks = [
    // The ring where two spheres meet does not lie in a flat figure.
    ...shared.filter(({ kind }) => !registry.flat || kind !== "circle"),
    ...(step?.marks ?? contactMarks(a.shape, b.shape, measure(registry, idA, idB)!, [a.name, b.name], words)),
  ];
  const lang = step ? step.lang : words.gap.language.lang;
  const marking: Painter = {
    ...painter,
    label: (text, color, spot) => painter.label(text, color, spot, lang),
  };
  for (const mark of marks)
    drawMark(marking, mark, { ...TONES, a: a.color, b: b.color }, step?.captionOf(mark));
}

// It reads the registry within the frame, so that a shape moved in useFrame has its marks in the same picture.
function paint(painter: Painter, answer: Answer): void {
  const { registry, steps, automatic } = answer;
  for (const step of steps) paintPair(painter, answer, step.between, step);
  if (automatic && steps.length === 0)
    for (const pair of markedPairs(registry)) paintPair(painter, answer, pair);
}

/** The answer, drawn: an explanation's current step where there is one, and else each contact. */
export function AnswerMarks({ automatic }: Pick<Answer, "automatic">): ReactNode {
  const steps = [...useCell(useFigure("Figure").stepMarks).values()];
  const atRest = useCell(useFigure("Figure").findings).size === 0;
  const words = useMessages(READOUT).marks;
  return (
    <Painting
      rank="answer"
      of={{ registry: useRegistry("<Figure>"), steps, automatic: automatic && atRest, words }}
      paint={paint}
    />
  );
}
