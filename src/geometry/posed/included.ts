import type { PolygonCore } from "../core/PolygonCore.ts";
import type { lists } from "./lists.ts";
import type { queries } from "./queries.ts";
import type { rays } from "./rays.ts";

export interface PosedCode {
  readonly lists: typeof lists;
  readonly queries: typeof queries;
  readonly rays: typeof rays;
  readonly PolygonCore: typeof PolygonCore;
}

/**
 * The code that only hulls and meshes need. What every figure uses reaches it through here, never by an import, so a
 * figure without them does not load it. Each export by which one can enter a program fills in what it needs.
 */
export const posed = {} as PosedCode;

export function include(code: Partial<PosedCode>): void {
  Object.assign(posed, code);
}

/** Returns `entry` itself. Mark a top-level call as pure: a bundler then keeps `code` only if `entry` is used. */
export function including<T>(code: Partial<PosedCode>, entry: T): T {
  include(code);
  return entry;
}
