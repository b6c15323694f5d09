"use client";
import type { ReactNode } from "react";
import type { Kind } from "../geometry/shapes.ts";
import type { Fields } from "../scene/member.ts";
import type { ShapeProps } from "./props.ts";
import { ShapeNode } from "./ShapeNode.tsx";

interface AnyShapeProps extends ShapeProps<Fields> {
  /** A shape, or a kind with fields in any spelling that its constructor takes. */
  shape: { readonly kind: Kind };
}

/** The component for whichever kind `shape` is. */
export function AnyShape({ shape, ...rest }: AnyShapeProps): ReactNode {
  return <ShapeNode key={shape.kind} kind={shape.kind} props={{ ...shape, ...rest }} />;
}
