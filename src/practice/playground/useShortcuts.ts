import { useEffect, type Dispatch, type RefObject } from "react";
import type { Action } from "./history.ts";

function shortcutOf({
  key,
  code,
  ctrlKey,
  metaKey,
  altKey,
  shiftKey,
}: KeyboardEvent): "undo" | "redo" | null {
  if (!(ctrlKey || metaKey) || altKey) return null;
  // On a layout with no Latin letters, the key's place counts.
  const letter = (/^[ -~]$/.test(key) ? key : code.replace("Key", "")).toLowerCase();
  if (letter === "z") return shiftKey ? "redo" : "undo";
  return letter === "y" && !metaKey ? "redo" : null;
}

/**
 * Undo and redo by key, while the playground is what was last touched. It need not hold the focus: turning the
 * view drops that, and so does removing the shape that had it.
 */
export function useShortcuts(root: RefObject<HTMLElement | null>, act: Dispatch<Action>): void {
  useEffect(() => {
    const playground = root.current!;
    const stop = new AbortController();
    const options = { signal: stop.signal, capture: true };
    const isInside = (event: Event): boolean => event.composedPath().includes(playground);
    let isCurrent = false;
    /** A field with text that has not taken effect keeps its own undo. */
    let typing: { field: HTMLInputElement; before: string } | undefined;

    function onKeyDown(event: KeyboardEvent): void {
      if (event.key === "Enter" || event.key === "Escape") typing = undefined;
      const type = shortcutOf(event);
      if (!type || !(isInside(event) || (isCurrent && event.target === page.body))) return;
      const field = event.composedPath()[0] as Element;
      if (field.closest(".tangency-editor")) return;
      if (field.ariaInvalid === "true" || (typing?.field === field && typing.field.value !== typing.before))
        return;
      event.preventDefault();
      typing = undefined;
      act({ type });
    }
    function onBeforeInput({ target }: Event): void {
      const field = target as HTMLInputElement;
      if (typing?.field !== field) typing = { field, before: field.value };
    }

    const page = playground.ownerDocument;
    for (const type of ["pointerdown", "focusin"])
      page.addEventListener(type, (event) => (isCurrent = isInside(event)), options);
    page.addEventListener("keydown", onKeyDown, options);
    playground.addEventListener("beforeinput", onBeforeInput, options);
    playground.addEventListener("focusout", () => (typing = undefined), options);
    return () => stop.abort();
  }, [root, act]);
}
