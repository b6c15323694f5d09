import { useLayoutEffect, type RefObject } from "react";

/**
 * Scrolls a positioned box so that what matches `selector` in it shows, in its middle if it did not. Unlike
 * scrollIntoView, this never moves the page.
 */
function scrollToShow(box: HTMLElement, selector: string): void {
  const wanted = [...box.querySelectorAll<HTMLElement>(selector)];
  const [first, last] = [wanted[0], wanted.at(-1)];
  if (!first || !last) return;
  const top = first.offsetTop;
  const bottom = last.offsetTop + last.offsetHeight;
  if (top >= box.scrollTop && bottom <= box.scrollTop + box.clientHeight) return;
  box.scrollTop = top - Math.max(0, (box.clientHeight - (bottom - top)) / 2);
}

/** Does that whenever `place` changes, and when the box is resized or comes out of hiding. */
export function useScrollToShow(box: RefObject<HTMLElement | null>, selector: string, place: unknown): void {
  useLayoutEffect(() => {
    const element = box.current!;
    scrollToShow(element, selector);
    const observer = new ResizeObserver(() => scrollToShow(element, selector));
    observer.observe(element);
    return () => observer.disconnect();
  }, [box, selector, place]);
}
