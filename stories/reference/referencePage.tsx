import { Canvas, Controls, Description, Markdown, Title } from "@storybook/addon-docs/blocks";
import type { ReactNode } from "react";

/** The parameters of a component's page: its doc comment, an example, `notes` and its props. */
export function referencePage(notes: string): object {
  const page = (): ReactNode => (
    <>
      <Title />
      <Description />
      <Canvas />
      <Markdown>{notes}</Markdown>
      <Controls />
    </>
  );
  return { docs: { page } };
}
