import { Children, Suspense, useLayoutEffect, useState, type ReactNode } from "react";
import { Problem } from "../drawing/Problem.tsx";
import { Boundary } from "./Boundary.tsx";

const asProblem = (message: string): ReactNode => <Problem message={message} />;

function Retry({ onMount }: { onMount: () => void }): null {
  useLayoutEffect(onMount, [onMount]);
  return null;
}

/** An author's children. Once one has thrown, each gets a boundary of its own, so that the rest still show. */
export function Contents({ children }: { children: ReactNode }): ReactNode {
  const [parted, setParted] = useState(false);
  if (parted) {
    return (
      <Suspense>
        {Children.map(children, (child) => (
          <Boundary fallback={asProblem}>{child}</Boundary>
        ))}
      </Suspense>
    );
  }
  return (
    <Boundary fallback={() => <Retry onMount={() => setParted(true)} />}>
      <Suspense>{children}</Suspense>
    </Boundary>
  );
}
