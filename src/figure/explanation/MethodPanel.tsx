import { useMemo, type ReactNode } from "react";
import { Panel } from "./Panel.tsx";
import type { ExplanationProps, Method } from "./props.ts";
import { runMethod } from "./runMethod.ts";

/** The steps of an author's method. */
export function MethodPanel({ method, ...props }: ExplanationProps & { method: Method }): ReactNode {
  const work = useMemo(() => runMethod.bind(null, method), [method]);
  return <Panel {...props} work={work} />;
}
