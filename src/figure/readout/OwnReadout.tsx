import type { ReactNode } from "react";
import { asAlert, Boundary } from "../Boundary.tsx";

/** An author's own verdict, in the readout's place. */
export function OwnReadout({ children }: { children: ReactNode }): ReactNode {
  if (children === false || children === null) return null;
  return (
    <div className="tangency-readout" role="status" aria-atomic="false">
      <div className="tangency-detail">
        <Boundary fallback={asAlert}>{children}</Boundary>
      </div>
    </div>
  );
}
