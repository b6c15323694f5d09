import { useImperativeHandle, useLayoutEffect, useRef, type ComponentProps, type ReactNode } from "react";
import { followHostScheme } from "./scheme.ts";

/** A div that carries the theme, light or dark as the page around it is. */
export function Themed({ className = "", ref, ...rest }: ComponentProps<"div">): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  useImperativeHandle(ref, () => root.current!, []);
  useLayoutEffect(() => followHostScheme(root.current!), []);
  // "not-content" is how Starlight is told to keep its prose margins off a widget.
  return <div {...rest} ref={root} className={`tangency not-content ${className}`} />;
}
