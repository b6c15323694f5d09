import type { SavedScene } from "../scene.ts";
import { checkSize } from "./format.ts";
import { compactJson } from "./writeScene.ts";

// A link holds the scene's JSON, deflated, in base64url, in its fragment: no server ever sees it.

const PARAMETER = /[#?&]tangency-scene=([^&]*)/;

/** The packed scene in an address, if it has one, without the full stop or bracket of a sentence around it. */
export const packedIn = (address: string): string | undefined =>
  PARAMETER.exec(new URL(address).hash)?.[1]!.replace(/[^\w+/-].*/, "");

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
export async function linkTo(scene: SavedScene, address: string): Promise<string> {
  const url = new URL(withoutScene(address));
  // A site or a slide deck that keeps its route in the fragment needs it to find the page.
  const route = /^#!?\//.test(url.hash) ? url.hash + (url.hash.includes("?") ? "&" : "?") : "";
  url.hash = `${route}tangency-scene=${await pack(compactJson(scene))}`;
  return url.href;
}
