import { ArgTypes, Canvas, Description, Markdown, Title } from "@storybook/addon-docs/blocks";
import type { ReactNode } from "react";

/** An example's JSX as a whole file, with the imports that it needs. */
function wholeFile(jsx: string): string {
  if (jsx.startsWith("import")) return jsx;
  const names = [...new Set(jsx.match(/(?<=<)[A-Z]\w*/g))].sort().join(", ");
  const from = names === "Lesson" ? "tangency/lessons" : "tangency";
  const body = jsx.replace(/^/gm, "    ");
  return `import { ${names} } from "${from}";\nimport "tangency/style.css";\n\nexport default function Example() {\n  return (\n${body}\n  );\n}`;
}

/** The parameters of a component's page: its doc comment, an example, `notes` and its props. */
export function referencePage(notes: string): object {
  const page = (): ReactNode => (
    <>
      <Title />
      <Description />
      <Canvas />
      <Markdown>{notes}</Markdown>
      <ArgTypes />
    </>
  );
  return { docs: { page, source: { transform: wholeFile } } };
}
