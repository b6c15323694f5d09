import { useEffect } from "react";
import { useFigure } from "../../figure/figureState.ts";

/** Reset leaves controlled shapes alone, so whoever holds their values must hear of it. */
export function OnReset({ run }: { run: () => void }): null {
  const { resets } = useFigure("OnReset");
  useEffect(() => resets.subscribe(run), [resets, run]);
  return null;
}
