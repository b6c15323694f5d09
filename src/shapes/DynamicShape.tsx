"use client";
import type { ReactNode } from "react";
import type { AnyKind } from "../geometry/shapes.ts";
import type { Fields } from "../scene/member.ts";
import type { ShapeProps } from "./props.ts";
import { usePosedNode } from "./usePosedNode.ts";

interface DynamicShapeProps extends ShapeProps<Fields> {
  /** A shape, or a kind with fields in any spelling that its constructor takes. */
  shape: { readonly kind: AnyKind };
}

/** The component for whichever kind `shape` is. */
export function DynamicShape({ shape, ...rest }: DynamicShapeProps): ReactNode {
  return usePosedNode(shape.kind, { ...shape, ...rest });
}
