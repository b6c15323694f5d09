import type { ReactNode } from "react";
import { valuesOf } from "../../src/lessons/frame/values.ts";
import { Underneath } from "../support/CoursePage.tsx";
import { figureCode } from "../support/showCode.ts";
import * as stories from "./classic-mistakes.stories.tsx";
import { Exhibit } from "./Exhibit.tsx";
import type { Mistake } from "./mistake.ts";

/** The exhibit of the story that is exported under the name `of`. */
export function PageExhibit({
  of,
  shared,
}: {
  of: Exclude<keyof typeof stories, "default">;
  shared?: boolean;
}): ReactNode {
  const { [of]: story } = { ...stories };
  const mistake = story.parameters!.mistake as Mistake;
  return (
    <>
      <div className="tangency-page-figure sb-unstyled" translate="no">
        <Exhibit mistake={mistake} shared={shared} />
      </div>
      <Underneath
        story={`classic-mistakes${of.replaceAll(/[A-Z]/g, "-$&").replace("-", "--").toLowerCase()}`}
        code={() => figureCode(mistake.preset, valuesOf(mistake.preset), { steps: false })}
      />
    </>
  );
}
