import { Children, isValidElement, type ReactElement, type ReactNode } from "react";
import { useCell } from "../state/cell.ts";
import { asAlert, Boundary } from "./Boundary.tsx";
import { useFigure } from "./figureState.ts";
import { LoadingSteps } from "./onDemand.tsx";

interface ChildProps {
  readonly between?: unknown;
  readonly move?: unknown;
  readonly steps?: unknown;
  readonly children?: ReactNode;
}

/** Whether a child is an `<Explanation>` or a `<Sweep steps>`. To import them would put the steps in every bundle. */
function hasSteps({ type, props: { between, move, steps } }: ReactElement<ChildProps>): boolean {
  // A server component's children arrive with every type as a lazy one, so there only the props can tell.
  const isLazy = (type as { $$typeof?: symbol }).$$typeof === Symbol.for("react.lazy");
  return (
    Array.isArray(between) && (move ? steps === true : isLazy || Object.hasOwn(Object(type), "isExplanation"))
  );
}

/** The explanations in plain sight among these children, which mount too late for a server to see them. */
export function countExplanations(children: ReactNode): number {
  return Children.toArray(children).reduce<number>((count, child) => {
    if (!isValidElement<ChildProps>(child)) return count;
    const inner = child.props.children;
    if (hasSteps(child)) return count + 1;
    return isValidElement(inner) || Array.isArray(inner) ? count + countExplanations(inner) : count;
  }, 0);
}

interface StepsLayoutProps {
  /** How many explanations to make room for. Any more that come grow the figure. */
  expected: number;
  shown: boolean;
  /** The picture and its readout. */
  children: ReactNode;
}

/** Lays a figure's picture out with a slot for each explanation. */
export function StepsLayout({ expected, shown, children }: StepsLayoutProps): ReactNode {
  const panels = [...useCell(useFigure("Figure").panels)];
  const slots = shown ? Math.max(expected, panels.length) : 0;
  return (
    <div className="tangency-layout" data-steps={slots > 0 ? "" : undefined}>
      <div className="tangency-main">{children}</div>
      {Array.from({ length: slots }, (_, i) => (
        <div key={i} className="tangency-steps">
          <Boundary key={panels[i]?.[0]} fallback={asAlert}>
            {panels[i]?.[1] ?? <LoadingSteps />}
          </Boundary>
        </div>
      ))}
    </div>
  );
}
