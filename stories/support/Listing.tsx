import type { ReactNode } from "react";
import { Themed } from "../../src/drawing/Themed.tsx";
import { Code } from "../../src/figure/explanation/Code.tsx";
import { CopyButton } from "../../src/figure/explanation/CopyButton.tsx";

/** A page writes `of` and `names`, and scripts/listings/pages.mjs puts the code that runs in their place. */
export function Listing({ code, helpersFrom }: { code: string; helpersFrom: string }): ReactNode {
  return (
    <Themed className="tangency-page-listing sb-unstyled">
      <Code code={code} helpersFrom={Number(helpersFrom)} />
      <CopyButton text={code} />
    </Themed>
  );
}
