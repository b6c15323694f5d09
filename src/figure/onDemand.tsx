import { useContext, type ComponentType, type ReactNode } from "react";
import { Say, useMessages } from "../messages/useMessages.tsx";
import { useLoaded } from "../state/useLoaded.ts";
import { Retry } from "./Boundary.tsx";
import { StillContext } from "./still.ts";
import { FIGURE } from "./words.ts";

export function LoadingSteps(): ReactNode {
  return (
    <div className="tangency-loading">
      <Say message={useMessages(FIGURE).loadingSteps} />
    </div>
  );
}

/** A panel of steps whose code loads when it is first shown. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  return function OnDemand(props) {
    const { value: Loaded, error, retry } = useLoaded(load);
    const words = useMessages(FIGURE);
    const still = useContext(StillContext);
    if (Loaded) return <Loaded {...props} />;
    if (still) return null;
    if (error === undefined) return <LoadingSteps />;
    return (
      <Retry onRetry={retry}>
        <Say message={words.stepsNotLoaded} />
      </Retry>
    );
  };
}
