import { readText } from "../../../files/readText.ts";
import type { SavedScene } from "../scene.ts";
import { checkSize, MOST_BYTES, NOT_UTF8 } from "./format.ts";
import { readScene } from "./readScene.ts";
import { compactJson, readableJson } from "./writeScene.ts";

export async function readFile(file: Blob): Promise<SavedScene> {
  checkSize(file.size);
  const text = await readText(file);
  // These are what bytes of another encoding turn into. To go on would garble labels.
  if (text.includes("\0") || (text.includes("\uFFFD") && !holdsExactly(file, text)))
    throw new Error(NOT_UTF8);
  return readScene(text);
}

/** A label may itself hold U+FFFD. Only then does the text encode to the file's own size again. */
const holdsExactly = (file: Blob, text: string): boolean => new Blob([text]).size === file.size;

/** Gives up its layout where that would take it past the limit. */
export function fileOf(scene: SavedScene): Blob {
  const type = "application/json";
  const readable = new Blob([readableJson(scene)], { type });
  return readable.size <= MOST_BYTES ? readable : new Blob([compactJson(scene)], { type });
}
