import type { ReactNode } from "react";
import { Underneath } from "../support/CoursePage.tsx";
import * as stories from "./classic-mistakes.stories.tsx";
import { Exhibit } from "./Exhibit.tsx";
import type { Mistake, MotionMistake } from "./mistake.ts";
import { codeOf } from "./mistakeStory.tsx";

/** The exhibit of the story that is exported under the name `of`. */
export function PageExhibit({
  of,
  shared,
}: {
  of: Exclude<keyof typeof stories, "default">;
  shared?: boolean;
}): ReactNode {
  const { [of]: story } = { ...stories };
  const mistake = story.parameters!.mistake as Mistake | MotionMistake;
  return (
    <>
      <div className="tangency-page-figure sb-unstyled" translate="no">
        <Exhibit mistake={mistake} shared={shared} />
      </div>
      <Underneath
        story={`classic-mistakes${of.replaceAll(/[A-Z]/g, "-$&").replace("-", "--").toLowerCase()}`}
        code={() => codeOf(mistake)}
      />
    </>
  );
}
