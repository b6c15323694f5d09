import type { ReactNode } from "react";
import { intersects } from "../../src/geometry/index.ts";
import { useSay } from "../../src/lessons/frame/say.ts";
import { Columns, type Outcome } from "./Columns.tsx";
import type { Mistake, Version } from "./mistake.ts";
import { usePair } from "./usePair.ts";

const ROUNDING =
  "These shapes touch to within rounding, lie in one plane or have collapsed. The library has a tolerance and special cases for that; this short test has not.";

/** Both tests, run on the shapes as they now are, over their listings. The library is the judge. */
export function Verdicts({ mistake }: { mistake: Mistake }): ReactNode {
  const [a, b] = usePair(mistake);
  const say = useSay();

  function outcomeOf(version: Version): Outcome {
    if (!a || !b) return { note: version === "mended" ? say(mistake.mend) : undefined };
    const says = mistake.code[version](a, b);
    const isRight = says === intersects(a, b);
    const note = version === "faulty" ? mistake.evidence(a, b, say) : isRight ? mistake.mend : ROUNDING;
    return { word: says ? say`hit` : say`miss`, isRight, note: say(note) };
  }

  return <Columns source={mistake.source} faulty={outcomeOf("faulty")} mended={outcomeOf("mended")} />;
}
