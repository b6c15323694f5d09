import { useStore } from "@react-three/fiber";
import { useContext, useLayoutEffect, useMemo, type ReactElement, type ReactNode } from "react";
import { attachAnchor } from "../drawing/anchor.ts";
import { stageOf } from "../drawing/Stage.ts";
import type { Kind } from "../geometry/shapes.ts";
import { MessagesContext } from "../messages/useMessages.tsx";
import { useRegistry } from "../scene/IntersectionProvider.tsx";
import { TAGS } from "./names.ts";
import { ShapeInstance } from "./ShapeInstance.ts";
import { shapeSetOf } from "./ShapeSet.ts";

/** React lets go of a ref when it unmounts or hides the element. That saves each shape an effect. */
const untilUnmounted = (shape: ShapeInstance): (() => void) => shape.unmount.bind(shape);

/**
 * The one mechanism behind all the shape components, given their own props, fields and all. It is a hook and not
 * a component, and has few hooks of its own, since a crowd pays for each. They return it in a fragment, which
 * React unwraps, because Storybook reads the props only of a function that returns JSX.
 */
export function useShapeNode(kind: Kind, props: object): ReactNode {
  const set = shapeSetOf(useRegistry(`<${TAGS[kind]}>`), stageOf(useStore()));
  const node = useMemo(() => {
    const shape = new ShapeInstance(kind, set);
    return <primitive ref={untilUnmounted} object={shape} attach={attachAnchor} />;
  }, [kind, set]) as ReactElement<{ object: ShapeInstance }>;
  const messages = useContext(MessagesContext);
  useLayoutEffect(() => node.props.object.update(props, messages));
  return node;
}
