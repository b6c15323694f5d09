import { useEffect, useRef, useState } from "react";
import type { WorkedStep, Working } from "../../explain/types.ts";
import { useFigure } from "../figureState.ts";
import type { ExplanationProps } from "./props.ts";

export interface Stepper {
  readonly step: WorkedStep;
  readonly index: number;
  readonly playing: boolean;
  /** The step as it was when the reader came to it: what is announced, once, and not again in a drag. */
  readonly arrival: (WorkedStep & { readonly number: number }) | null;
  readonly goTo: (index: number) => void;
  readonly togglePlay: () => void;
}

/** Rows of an inspector differ only in their numbers, so they need less reading. */
const dwellOn = (step: WorkedStep): number => (step.bars ? 2200 : 5000);

/** Which step shows: the opening one, which may move with the shapes, until the reader chooses. */
export function useStepper({ steps }: Working, { step: opening, onStepChange }: ExplanationProps): Stepper {
  const { resets } = useFigure("Explanation");
  const [arrival, setArrival] = useState<Stepper["arrival"]>(null);
  const [playing, setPlaying] = useState(false);

  // A new opening step starts afresh, unless it is the reader's own choice coming back from `onStepChange`.
  const [knownOpening, setKnownOpening] = useState(opening);
  if (opening !== knownOpening) {
    setKnownOpening(opening);
    if (opening !== arrival?.number) {
      setArrival(null);
      setPlaying(false);
    }
  }

  const last = steps.length - 1;
  const deciding = steps.findIndex(({ decides }, i) => decides || i === last);
  const opened =
    opening === "first" ? 0 : opening === "last" ? last : opening ? Math.min(opening - 1, last) : deciding;
  const chosen = arrival && steps.findIndex(({ id }) => id === arrival.id);
  // A drag can end the method before the chosen step. Its last step stands in until that is back.
  const index = chosen === null ? opened : chosen < 0 ? last : chosen;
  const step = steps[index]!;

  function arriveAt(wanted: number): void {
    const i = Math.min(Math.max(wanted, 0), last);
    setArrival({ ...steps[i]!, number: i + 1 });
    if (i === last) setPlaying(false);
    if (i !== index) onStepChange?.(i + 1);
  }

  const advance = useRef(() => {});
  useEffect(() => {
    advance.current = () => arriveAt(index + 1);
  });
  const dwell = dwellOn(step);
  useEffect(() => {
    if (!playing) return undefined;
    const timer = setTimeout(() => advance.current(), dwell);
    return () => clearTimeout(timer);
  }, [playing, arrival, dwell]);

  useEffect(
    () =>
      resets.subscribe(() => {
        setArrival(null);
        setPlaying(false);
      }),
    [resets],
  );

  return {
    step,
    index,
    playing,
    arrival,
    goTo(i) {
      setPlaying(false);
      arriveAt(i);
    },
    togglePlay() {
      setPlaying(!playing);
      if (!playing && (!arrival || index === last)) arriveAt(0);
    },
  };
}
