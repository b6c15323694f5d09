import type { ReactNode } from "react";
import { Themed } from "../../drawing/Themed.tsx";
import { inJavaScript } from "../../explain/listings/javascript.ts";
import { Code } from "../../figure/explanation/Code.tsx";
import { CopyButton } from "../../figure/explanation/CopyButton.tsx";
import { Listing as InAnyLanguage } from "../../figure/explanation/Listing.tsx";

/** A page writes `of` and `names`, and scripts/listings/pages.mjs puts the code that runs in their place. */
export function Listing({ code, helpersFrom }: { code: string; helpersFrom: string }): ReactNode {
  return (
    <Themed className="tangency-page-listing" translate="no">
      <Code code={code} helpersFrom={Number(helpersFrom)} />
      <CopyButton text={code} />
    </Themed>
  );
}

/** A whole program in the reader's language. `of` is a query and two kinds, such as "raycast ray sphere". */
export function Program({ of }: { of: string }): ReactNode {
  const { code, helpersFrom } = inJavaScript(of);
  return (
    <Themed className="tangency-page-listing" translate="no">
      <InAnyLanguage
        working={{ code, helpersFrom, footnote: [], language: {} }}
        lines={[]}
        names={{ a: "a", b: "b" }}
        codeLanguage={undefined}
      />
    </Themed>
  );
}
