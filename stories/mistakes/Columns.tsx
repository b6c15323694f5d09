import type { ReactNode } from "react";
import { Code } from "../../src/figure/explanation/Code.tsx";
import { useSay } from "../../src/lessons/frame/say.ts";
import { changedLines, listingOf, type Version } from "./mistake.ts";

const TITLES = { faulty: "Faulty test", mended: "Mended test" };

export interface Outcome {
  /** Absent until the shapes are there. */
  readonly word?: string;
  readonly isRight?: boolean;
  readonly note?: string;
}

/** What the fault and its mend each come to, over their listings. */
export function Columns({ source, ...outcomes }: { source: string } & Record<Version, Outcome>): ReactNode {
  const say = useSay();
  const listings = { faulty: listingOf(source, "faulty"), mended: listingOf(source, "mended") };
  return (
    <div className="mistake-tests" {...say.language}>
      {(["faulty", "mended"] as const).map((name) => {
        const { word, isRight, note } = outcomes[name];
        return (
          <div key={name} className="mistake-test" data-test={name} data-right={isRight}>
            <div className="mistake-verdict" aria-live="polite" aria-atomic="true">
              <span>{say(TITLES[name])}: </span>
              {word && (
                <b>
                  {word} <span className="mistake-judgement">{isRight ? say`✓ right` : say`✗ wrong`}</span>
                </b>
              )}
            </div>
            <div className="mistake-note">{note}</div>
            <div className="mistake-listing">
              <Code
                label={say(TITLES[name])}
                code={listings[name]}
                lines={changedLines(listings[name], listings[name === "faulty" ? "mended" : "faulty"])}
              />
            </div>
          </div>
        );
      })}
    </div>
  );
}
