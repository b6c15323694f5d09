/**
 * Scrolls a positioned box so that its children from `first` to `last` show, in its middle if they did
 * not. Unlike scrollIntoView, this never moves the page.
 */
export function scrollToShow(box: HTMLElement, first: HTMLElement, last: HTMLElement): void {
  const top = first.offsetTop;
  const bottom = last.offsetTop + last.offsetHeight;
  if (top >= box.scrollTop && bottom <= box.scrollTop + box.clientHeight) return;
  box.scrollTop = top - Math.max(0, (box.clientHeight - (bottom - top)) / 2);
}
