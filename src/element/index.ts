import { defineElements, type Styles } from "./define.tsx";

/** scripts/build.mjs fills this in. */
declare const TANGENCY_CSS: Styles;

declare global {
  interface GlobalEventHandlersEventMap {
    /** A reader has moved, turned or resized the shape `name`. */
    "tangency-change": CustomEvent<{
      name: string | null;
      fields: Record<string, number | readonly number[]>;
    }>;
    /** The shape `name` has begun to intersect `other`. */
    "tangency-enter": CustomEvent<{ name: string | null; other: string }>;
    /** The shape `name` has ceased to intersect `other`. */
    "tangency-exit": CustomEvent<{ name: string | null; other: string }>;
    /** The reader has solved the challenge of the lesson `name`. */
    "tangency-solved": CustomEvent<{ name: string }>;
    /** The reader has changed the code of a live figure. */
    "tangency-code": CustomEvent<{ name: null; code: string }>;
    /** A Run of the exercise `name` has ended. */
    "tangency-result": CustomEvent<{ name: string; passed: boolean; strict: boolean; code: string }>;
  }
}

defineElements(TANGENCY_CSS);
