import type { ReactNode } from "react";
import { Tex } from "../../index.ts";

/** A calculation with the scene's own numbers, a row of TeX for each step. */
export function Working({ rows }: { rows: readonly string[] }): ReactNode {
  return rows.map((row, i) => (
    <div key={i} className="tangency-formula-row">
      <Tex>{row}</Tex>
    </div>
  ));
}
