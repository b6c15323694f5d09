import type { ReactNode } from "react";
import { Code } from "../../src/figure/explanation/Code.tsx";
import { intersects } from "../../src/geometry/index.ts";
import { useSay } from "../../src/lessons/frame/say.ts";
import { changedLines, listingOf, type Mistake } from "./mistake.ts";
import { usePair } from "./usePair.ts";

const TITLES = { faulty: "Faulty test", mended: "Mended test" };

const ROUNDING =
  "These shapes touch to within rounding, lie in one plane or have collapsed. The library has a tolerance and special cases for that; this short test has not.";

/** Both tests, run on the shapes as they now are, over their listings. The library is the judge. */
export function Verdicts({ mistake }: { mistake: Mistake }): ReactNode {
  const [a, b] = usePair(mistake);
  const say = useSay();
  const listings = {
    faulty: listingOf(mistake.source, "faulty"),
    mended: listingOf(mistake.source, "mended"),
  };

  return (
    <div className="mistake-tests" {...say.language}>
      {(["faulty", "mended"] as const).map((name) => {
        const says = a && b && mistake.code[name](a, b);
        const isRight = a && b && says === intersects(a, b);
        const mendNote = isRight === false ? ROUNDING : mistake.mend;
        return (
          <div key={name} className="mistake-test" data-test={name} data-right={isRight}>
            <div className="mistake-verdict" aria-live="polite" aria-atomic="true">
              <span>{say(TITLES[name])}: </span>
              {says !== null && (
                <b>
                  {says ? say`hit` : say`miss`}{" "}
                  <span className="mistake-judgement">{isRight ? say`✓ right` : say`✗ wrong`}</span>
                </b>
              )}
            </div>
            <div className="mistake-note">
              {name === "mended" ? say(mendNote) : a && b && say(mistake.evidence(a, b, say))}
            </div>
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
