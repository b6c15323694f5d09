import {
  ArgTypes,
  Canvas,
  Controls,
  Description,
  Markdown,
  Title,
  useOf,
} from "@storybook/addon-docs/blocks";
import type { ReactNode } from "react";
import { LiveFigure } from "../../src/live/index.ts";
import { CourseLink } from "../support/progress.tsx";

function Page({ notes }: { notes: string }): ReactNode {
  const { story } = useOf("story", ["story"]);
  const code = story.parameters.liveCode as string | undefined;
  return (
    <>
      <Title />
      <Description />
      {code ? (
        <div className="sb-unstyled">
          <LiveFigure code={code} />
        </div>
      ) : (
        <Canvas />
      )}
      <Markdown>{notes}</Markdown>
      {code && (
        <p>
          <CourseLink href={`?path=/story/${story.id}`}>Open with sliders</CourseLink>
        </p>
      )}
      {code ? <ArgTypes /> : <Controls />}
    </>
  );
}

/** The parameters of a component's page: its doc comment, an example, `notes` and its props. */
export const referencePage = (notes: string): object => ({ docs: { page: () => <Page notes={notes} /> } });
