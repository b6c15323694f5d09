import type { SavedScene } from "../scene.ts";
import { checkSize, MOST_BYTES, NOT_UTF8 } from "./format.ts";
import { readScene } from "./readScene.ts";

/** Deflate can shrink a thousandfold, so each slice inflates to about the limit at most. */
const SLICE = 1000;

/** Stops as soon as it has passed the limit. */
async function inflate(packed: string): Promise<Blob> {
  const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (c) =>
    c.charCodeAt(0),
  );
  let at = 0;
  const slices = new ReadableStream<BufferSource>({
    pull: (stream) => (at < bytes.length ? stream.enqueue(bytes.slice(at, (at += SLICE))) : stream.close()),
  });
  const reader = slices.pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts: BlobPart[] = [];
  for (let size = 0; size <= MOST_BYTES;) {
    const { done, value } = await reader.read();
    if (done) break;
    parts.push(value);
    size += value.length;
  }
  await reader.cancel();
  return new Blob(parts);
}

function decode(bytes: ArrayBuffer): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Error(NOT_UTF8, { cause });
  }
}

export async function readLink(packed: string): Promise<SavedScene> {
  const file = await inflate(packed).catch((cause: unknown) => {
    throw new Error("It is damaged or cut short. Ask for the whole link, or for the scene as a file.", {
      cause,
    });
  });
  checkSize(file.size);
  return readScene(decode(await file.arrayBuffer()));
}
