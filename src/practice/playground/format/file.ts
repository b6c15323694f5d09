import type { SavedScene } from "../scene.ts";
import { checkSize, MOST_BYTES, NOT_UTF8 } from "./format.ts";
import { readScene } from "./readScene.ts";
import { compactJson, readableJson } from "./writeScene.ts";

/** UTF-8, unless a byte-order mark says UTF-16. */
const textOf = (file: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });

export async function readFile(file: Blob): Promise<SavedScene> {
  checkSize(file.size);
  const text = await textOf(file);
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
