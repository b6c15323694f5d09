"use client";
import { Children, isValidElement, Suspense, type ReactNode } from "react";
import { useCell } from "../scene/cell.ts";
import { asAlert, Boundary } from "./Boundary.tsx";
import { useFigure } from "./figureState.ts";

/**
 * How many explanations these children will bring. They mount only with the canvas, too late for a
 * server to leave room for them. Props give them away even where a framework has wrapped their type.
 */
export function countExplanations(children: ReactNode): number {
  return Children.toArray(children).reduce<number>((count, child) => {
    if (!isValidElement<{ between?: unknown; children?: ReactNode }>(child)) return count;
    const inner = child.props.children;
    return (
      count +
      (Array.isArray(child.props.between) ? 1 : typeof inner === "object" ? countExplanations(inner) : 0)
    );
  }, 0);
}

interface StepsLayoutProps {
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
            <Suspense>{panels[i]?.[1]}</Suspense>
          </Boundary>
        </div>
      ))}
    </div>
  );
}
