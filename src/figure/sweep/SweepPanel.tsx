import { useCallback, type ReactNode } from "react";
import { explainSweep } from "../../explain/sweep/explainSweep.ts";
import type { Bounded } from "../../geometry/shapes.ts";
import type { Vec3 } from "../../geometry/vector.ts";
import { MethodPanel } from "../explanation/MethodPanel.tsx";
import type { ExplanationProps, Method } from "../explanation/props.ts";

/** A sweep's steps, in the panel that any method has. */
export function SweepPanel({ move, ...props }: ExplanationProps & { move: Vec3 }): ReactNode {
  const method = useCallback<Method>((a: Bounded, b, options) => explainSweep(a, b, move, options), [move]);
  return <MethodPanel {...props} method={method} />;
}
