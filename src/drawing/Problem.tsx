import { useLayoutEffect } from "react";
import { useStage } from "./Stage.ts";

/** Shows a message over the canvas for as long as it is not `null`. */
export function Problem({ message }: { message: string | null }): null {
  const stage = useStage();
  useLayoutEffect(() => {
    const source = {};
    stage.report(source, message);
    return () => stage.report(source, null);
  }, [stage, message]);
  return null;
}
