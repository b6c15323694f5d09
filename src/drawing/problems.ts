import { useLayoutEffect } from "react";
import { useStage } from "./Stage.ts";

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** An error's message, headed by the element at fault in place of the constructor's name. */
export const blame = (tag: string, error: unknown): string =>
  `${tag}: ${messageOf(error).replace(/^[a-z]+: /, "")}`;

/** Shows a message over the canvas for as long as it is not `null`. */
export function useProblem(message: string | null): void {
  const { overlay } = useStage();
  useLayoutEffect(() => {
    const source = {};
    overlay?.report(source, message);
    return () => overlay?.report(source, null);
  }, [overlay, message]);
}
