import type { Pixel } from "./Projection.ts";

export function element<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  className: string,
): HTMLElementTagNameMap[K] {
  return Object.assign(document.createElement(tag), { className });
}

/** Puts an element at a whole pixel, or hides it. */
export function moveTo({ style }: HTMLElement, at: Pixel | null): void {
  const visibility = at ? "" : "hidden";
  const transform = at && `translate(${Math.round(at[0])}px, ${Math.round(at[1])}px)`;
  if (style.visibility !== visibility) style.visibility = visibility;
  if (transform && style.transform !== transform) style.transform = transform;
}
