import { readScene } from "./format/readScene.ts";
import { compactJson } from "./format/writeScene.ts";
import type { SavedScene } from "./scene.ts";

// Kept for each tab apart, so that two open playgrounds never overwrite each other.

const key = (): string => `tangency:playground:${location.pathname}`;

export function readDraft(): SavedScene | null {
  try {
    const text = sessionStorage.getItem(key());
    return text === null ? null : readScene(text);
  } catch {
    return null;
  }
}

/** False where storage is blocked or full. */
export function writeDraft(scene: SavedScene): boolean {
  try {
    sessionStorage.setItem(key(), compactJson(scene));
    return true;
  } catch {
    return false;
  }
}
