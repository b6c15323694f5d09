import type { Verdict } from "../frame/index.ts";

export const hit = (word: string, detail: string): Verdict => ({ outcome: "hit", word, detail });
export const miss = (word: string, detail: string): Verdict => ({ outcome: "miss", word, detail });

/** A verdict that is neither a hit nor a miss. */
export const finding = (word: string, detail: string): Verdict => ({ outcome: "none", word, detail });
