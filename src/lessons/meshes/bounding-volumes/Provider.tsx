import { createContext, useContext, useEffect, useMemo, useState, type ReactNode } from "react";
import type { Hull, TriangleMesh } from "../../../geometry/index.ts";
import type { ProviderProps } from "../../frame/index.ts";
import { ModelStore } from "../own-model/ModelStore.ts";
import { OwnModelProvider, useModel } from "../own-model/OwnModel.tsx";
import { pacer } from "../pacing.ts";
import { triangleCount } from "../triangles.ts";
import { AEROPLANE, AEROPLANE_HULL } from "./aeroplane.ts";
import { hullRound } from "./modelHull.ts";

interface ModelHull {
  /** `null` if it has too many corners, and the share that is done while it is built. */
  readonly hull: Hull | null | number;
  /** Asks for the hull of a large model, which is not built until it is to be shown. */
  readonly want: (model: TriangleMesh) => void;
}

const HullContext = createContext<ModelHull>({ hull: AEROPLANE_HULL, want: () => {} });
const FEW_TRIANGLES = 20_000;

function HullProvider({ children }: { children: ReactNode }): ReactNode {
  const model = useModel(AEROPLANE);
  const [wanted, want] = useState<TriangleMesh>();
  const [built, setBuilt] = useState<{ model: TriangleMesh; hull: ModelHull["hull"] }>();
  const isNeeded = model !== AEROPLANE && (model === wanted || triangleCount(model) <= FEW_TRIANGLES);
  useEffect(() => {
    const stop = new AbortController();
    const tell = (hull: ModelHull["hull"]): void => setBuilt({ model, hull });
    if (isNeeded)
      hullRound(model, pacer(stop.signal, tell)).then(tell, () => stop.signal.aborted || tell(null));
    return () => stop.abort();
  }, [model, isNeeded]);
  const hull = model === AEROPLANE ? AEROPLANE_HULL : built?.model === model ? built.hull : 0;
  const value = useMemo(() => ({ hull, want }), [hull]);
  return <HullContext value={value}>{children}</HullContext>;
}

const STORE = new ModelStore();

/** Holds the reader's model, and its hull. */
export function Provider({ children, isChallenge }: ProviderProps): ReactNode {
  return (
    <OwnModelProvider store={STORE} isChallenge={isChallenge}>
      <HullProvider>{children}</HullProvider>
    </OwnModelProvider>
  );
}

export const useModelHull = (): ModelHull => useContext(HullContext);
