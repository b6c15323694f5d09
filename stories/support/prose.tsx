import { AnchorMdx, CodeOrSourceMdx } from "@storybook/addon-docs/blocks";
import type { ComponentProps, ReactNode } from "react";
import { Themed } from "../../src/drawing/Themed.tsx";
import { Formula } from "../../src/figure/explanation/Formula.tsx";
import { CATALOGUE } from "../../src/lessons/catalogue.ts";

/** Text in the colour of a figure's first shape. */
export const A = ({ children = "A" }: { children?: ReactNode }): ReactNode => (
  <b className="prose-a">{children}</b>
);

/** Text in the colour of a figure's second shape. */
export const B = ({ children = "B" }: { children?: ReactNode }): ReactNode => (
  <b className="prose-b">{children}</b>
);

/** The link that ends the page of the lesson called `after`. */
export function Next({ after }: { after: string }): ReactNode {
  const names = Object.keys(CATALOGUE);
  const next = names[names.indexOf(after) + 1];
  const [id, title] = next ? [next, CATALOGUE[next]!.title] : ["classic-mistakes", "Classic mistakes"];
  return (
    <p className="prose-next">
      Next:{" "}
      <AnchorMdx href={`?path=/docs/${id}--docs`} target="_self">
        {title}
      </AnchorMdx>
    </p>
  );
}

/** Code in a page, where the Markdown parser also leaves `$maths$`. */
export function CodeOrMaths(props: ComponentProps<"code">): ReactNode {
  const { className = "", children } = props;
  if (!className.includes("language-math") || typeof children !== "string")
    return <CodeOrSourceMdx {...props} />;
  if (className.includes("math-inline")) return <Formula tex={children} />;
  return (
    <Themed className="prose-maths sb-unstyled" tabIndex={0} role="group" aria-label="Formula">
      <Formula tex={children} display />
    </Themed>
  );
}
