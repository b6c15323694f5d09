import type { SavedScene } from "../scene.ts";
import { checkSize, MOST_BYTES } from "./format.ts";
import { readScene } from "./readScene.ts";
import { compactJson, readableJson } from "./writeScene.ts";

/** UTF-16, which Windows tools write, shows in its byte-order mark or in the zero half of its first letter. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xfe || first === 0) return "utf-16be";
  return first === 0xff || second === 0 ? "utf-16le" : "utf-8";
}

/** Drops a byte-order mark. Any other encoding is refused, because a guess would garble labels. */
export function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch (error) {
    throw new Error("It is damaged, or is not UTF-8 text. Save it as JSON in UTF-8.", { cause: error });
  }
}

export async function readFile(file: Blob): Promise<SavedScene> {
  checkSize(file.size);
  return readScene(decode(new Uint8Array(await file.arrayBuffer())));
}

/** Gives up its layout where that would take it past the limit. */
export function fileOf(scene: SavedScene): Blob {
  const type = "application/json";
  const readable = new Blob([readableJson(scene)], { type });
  return readable.size <= MOST_BYTES ? readable : new Blob([compactJson(scene)], { type });
}
