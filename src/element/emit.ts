/** Sends `tangency-change`, `tangency-enter` or `tangency-exit` for the shape `name`. */
export function emit(
  from: Element,
  type: "change" | "enter" | "exit" | "solved",
  name: unknown,
  more: object,
): void {
  const detail = { name: name ?? null, ...more };
  from.dispatchEvent(new CustomEvent(`tangency-${type}`, { detail, bubbles: true, composed: true }));
}
