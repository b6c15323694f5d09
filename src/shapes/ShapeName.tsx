import { useEffect, useLayoutEffect, useRef, type ReactNode } from "react";
import { followHostScheme } from "../drawing/scheme.ts";
import { isThemeColor } from "../drawing/tones.ts";
import { useLook } from "../scene/hooks.ts";
import { useRegistry } from "../scene/IntersectionProvider.tsx";
import { useCell, useContribution } from "../state/cell.ts";

export interface ShapeNameProps {
  /** The shape's id. */
  id: string;
  /** What to call it, in place of its label. */
  children?: ReactNode;
}

/** A shape's name in its colour, for prose. The pointer or the focus on either lights up both. */
export function ShapeName({ id, children }: ShapeNameProps): ReactNode {
  const { attention } = useRegistry("<ShapeName>");
  const { name = id, color } = useLook(id, "outermost") ?? {};
  const lit = useCell(attention.lit) === id;
  const element = useRef<HTMLElement>(null);
  useContribution(attention.named, id);
  useLayoutEffect(() => followHostScheme(element.current!), []);
  useEffect(() => () => attention.light(id, false), [attention, id]);
  const [on, off] = [() => attention.light(id, true), () => attention.light(id, false)];
  return (
    // oxlint-disable-next-line jsx-a11y/no-static-element-interactions -- it only lights up its shape
    <bdi
      ref={element}
      className="tangency tangency-shape-name"
      // A colour that the theme did not choose may be too pale for text, so it only underlines.
      style={color && isThemeColor(color) ? { color } : { textDecorationColor: color }}
      data-lit={lit ? "" : undefined}
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must light the shape up too
      tabIndex={0}
      onPointerEnter={on}
      onPointerLeave={off}
      onFocus={on}
      onBlur={off}
    >
      {children ?? name}
    </bdi>
  );
}
