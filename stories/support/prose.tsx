import { AnchorMdx, Canvas, CodeOrSourceMdx } from "@storybook/addon-docs/blocks";
import type { ComponentProps, ReactNode } from "react";
import { Themed } from "../../src/drawing/Themed.tsx";
import { Tex } from "../../src/index.ts";
import { CATALOGUE } from "../../src/lessons/catalogue.ts";
import { useHandOver } from "./sharing.tsx";

/** A `<Canvas>` whose figure is `shared` with the provider around it, for the `<ShapeName>`s there. */
export function SharedCanvas({ of }: { of: { render?: unknown } }): ReactNode {
  useHandOver(of.render);
  return <Canvas of={of} />;
}

/** The link that ends the page of the lesson called `after`. */
export function Next({ after }: { after: string }): ReactNode {
  const names = Object.keys(CATALOGUE);
  const next = names[names.indexOf(after) + 1];
  const [id, title] = next ? [next, CATALOGUE[next]!.title] : ["in-your-engine", "In your engine"];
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
  if (className.includes("math-inline")) return <Tex>{children}</Tex>;
  return (
    <Themed className="prose-maths sb-unstyled" tabIndex={0} role="group" aria-label="Formula">
      <Tex display>{children}</Tex>
    </Themed>
  );
}
