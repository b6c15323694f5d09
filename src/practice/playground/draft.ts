import { readScene } from "./format/readScene.ts";
import { compactJson } from "./format/writeScene.ts";
import type { SavedScene } from "./scene.ts";

// Kept for each tab apart, and for each playground on a page, so that no two overwrite each other.

const taken = new Set<number>();

/** A playground's place among those on its page, from 0. No other has it until `signal` aborts. */
export function takePlace(root: Element, signal: AbortSignal): number {
  let place = Math.max(0, [...document.querySelectorAll(".tangency-playground")].indexOf(root));
  while (taken.has(place)) place++;
  taken.add(place);
  signal.addEventListener("abort", () => taken.delete(place));
  return place;
}

const keyOf = (place: number): string =>
  `tangency:playground:${location.pathname}${place ? `#${place + 1}` : ""}`;

export function readDraft(place: number): SavedScene | null {
  try {
    const text = sessionStorage.getItem(keyOf(place));
    return text === null ? null : readScene(text);
  } catch {
    return null;
  }
}

/** False where storage is blocked or full. */
export function writeDraft(place: number, scene: SavedScene): boolean {
  try {
    sessionStorage.setItem(keyOf(place), compactJson(scene));
    return true;
  } catch {
    return false;
  }
}
