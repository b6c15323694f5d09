/** Sends `tangency-change`, `tangency-enter` or `tangency-exit` for the shape `name`, or `tangency-result` for an exercise. */
export function emit(
  from: Element,
  type: "change" | "enter" | "exit" | "solved" | "result",
  name: unknown,
  more: object,
): void {
  const detail = { name: name ?? null, ...more };
  from.dispatchEvent(new CustomEvent(`tangency-${type}`, { detail, bubbles: true, composed: true }));
}
