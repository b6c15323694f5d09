/** Sends `tangency-TYPE`. `name` is that of the shape, the lesson or the exercise. */
export function emit(
  from: Element,
  type: "change" | "enter" | "exit" | "solved" | "result" | "code",
  name: unknown,
  more: object,
): void {
  const detail = { name: name ?? null, ...more };
  from.dispatchEvent(new CustomEvent(`tangency-${type}`, { detail, bubbles: true, composed: true }));
}
