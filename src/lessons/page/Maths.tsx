import type { ComponentProps, ReactNode } from "react";
import { Tex } from "../../drawing/Tex.tsx";
import { Themed } from "../../drawing/Themed.tsx";

/** Code in a page, where the Markdown parser also leaves `$maths$`. */
export function CodeOrMaths(props: ComponentProps<"code">): ReactNode {
  const { className = "", children } = props;
  if (!className.includes("language-math") || typeof children !== "string")
    return <code {...props} translate="no" />;
  if (className.includes("math-inline")) return <Tex>{children}</Tex>;
  return (
    <Themed className="tangency-page-maths" tabIndex={0} role="group" aria-label="Formula">
      <Tex display>{children}</Tex>
    </Themed>
  );
}
