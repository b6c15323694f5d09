import type { Scene } from "../scene.ts";
import { checkSize, MOST_BYTES, readFile } from "./file.ts";
import { compactJson } from "./writeScene.ts";

// A link holds the scene's JSON, deflated, in base64url, in its fragment: no server ever sees it.

const PARAMETER = /[#?&]tangency-scene=([^&]*)/;

/** The packed scene in an address, if it has one. */
export const packedIn = (address: string): string | undefined => PARAMETER.exec(new URL(address).hash)?.[1];

export function withoutScene(address: string): string {
  const url = new URL(address);
  url.hash = url.hash.replace(PARAMETER, "");
  return url.href;
}

async function pack(json: string): Promise<string> {
  const text = new Blob([json]);
  checkSize(text.size);
  const deflated = await new Response(
    text.stream().pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(deflated), (byte) => String.fromCharCode(byte)).join(""));
  const packed = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  // Chat and mail programs take a last - or _ for punctuation, and leave it out of the link.
  return /[-_]$/.test(packed) ? pack(`${json} `) : packed;
}

/** A link to the page at `address` that opens `scene`. */
export async function linkTo(scene: Scene, address: string): Promise<string> {
  const url = new URL(withoutScene(address));
  // A site or a slide deck that keeps its route in the fragment needs it to find the page.
  const route = /^#!?\//.test(url.hash) ? url.hash + (url.hash.includes("?") ? "&" : "?") : "";
  url.hash = `${route}tangency-scene=${await pack(compactJson(scene))}`;
  return url.href;
}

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

export async function readLink(packed: string): Promise<Scene> {
  const file = await inflate(packed).catch((cause: unknown) => {
    throw new Error("It is damaged or cut short. Ask for the whole link, or for the scene as a file.", {
      cause,
    });
  });
  return readFile(file);
}
