import type { ReactNode } from "react";
import type { Kind } from "../geometry/shapes.ts";
import type { Fields } from "../scene/member.ts";
import type { ShapeProps } from "./props.ts";
import { useShapeNode } from "./useShapeNode.tsx";

interface DynamicShapeProps extends ShapeProps<Fields> {
  /** A shape, or a kind with fields in any spelling that its constructor takes. */
  shape: { readonly kind: Kind };
}

/** The component for whichever kind `shape` is. */
export function DynamicShape({ shape, ...rest }: DynamicShapeProps): ReactNode {
  return useShapeNode(shape.kind, { ...shape, ...rest });
}
