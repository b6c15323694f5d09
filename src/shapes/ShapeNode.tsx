"use client";
import { useStore } from "@react-three/fiber";
import { useContext, useId, useLayoutEffect, useMemo, type ReactNode } from "react";
import { attachAnchor } from "../drawing/anchor.ts";
import { stageOf } from "../drawing/Stage.ts";
import type { AnyKind } from "../geometry/shapes.ts";
import { MessagesContext } from "../messages/useMessages.tsx";
import { useRegistry } from "../scene/IntersectionProvider.tsx";
import type { Fields } from "../scene/member.ts";
import { TAGS } from "./names.ts";
import type { ShapeProps } from "./props.ts";
import { ShapeInstance } from "./ShapeInstance.ts";
import { shapeSetOf } from "./ShapeSet.ts";

interface ShapeNodeProps {
  kind: AnyKind;
  /** A shape component's own props, fields and all. */
  props: object;
}

/** The one mechanism behind all the shape components. It has few hooks, since a crowd pays for each. */
export function ShapeNode({ kind, props }: ShapeNodeProps): ReactNode {
  const set = shapeSetOf(useRegistry(`<${TAGS[kind]}>`), stageOf(useStore()));
  const shape = useMemo(() => new ShapeInstance(kind, set), [kind, set]);
  const generatedId = useId();
  const messages = useContext(MessagesContext);
  const given = props as ShapeProps<Fields>;
  useLayoutEffect(() => shape.update(given.id ?? generatedId, given, messages));
  useLayoutEffect(() => () => shape.unmount(), [shape]);
  return <primitive object={shape} attach={attachAnchor} />;
}
