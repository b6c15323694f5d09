import { packedIn, withoutScene } from "./format/link.ts";

/** This window and those around it that it may read, the outermost last. In Storybook there are two. */
function windows(): Window[] {
  const chain: Window[] = [window];
  // `frameElement` is null at the top, and under a page from another origin.
  for (let inner: Window = window; inner.frameElement; inner = inner.parent) chain.push(inner.parent);
  return chain;
}

/** The address that a reader would share. */
export const pageAddress = (): string => windows().at(-1)!.location.href;

/** Calls `open` with the packed scene in the page's address, now and whenever there is a new one. */
export function watchAddress(open: (packed: string) => void, signal: AbortSignal): void {
  const look = ({ location }: Window): boolean => {
    const packed = packedIn(location.href);
    if (packed !== undefined) open(packed);
    return packed !== undefined;
  };
  windows().some(look);
  for (const page of windows()) page.addEventListener("hashchange", () => look(page), { signal });
}

/** Once the scene has changed, the address must not pass for a link to it, nor a reload bring the old one back. */
export function forgetLink(): void {
  for (const { location, history } of windows()) {
    if (packedIn(location.href) !== undefined)
      history.replaceState(history.state, "", withoutScene(location.href));
  }
}
