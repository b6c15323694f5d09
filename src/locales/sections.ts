import { CONTROLS } from "../controls/words.ts";
import { ADVANCEMENT } from "../explain/sweep/words.ts";
import { EXPLAIN } from "../explain/words/index.ts";
import { STEPS } from "../figure/explanation/words.ts";
import { READOUT } from "../figure/readout/words.ts";
import { FIGURE } from "../figure/words.ts";
import { EDITING } from "../interaction/words.ts";
import { LIVE } from "../live/words.ts";
import type { MessagesFor } from "../messages/section.ts";
import { EXERCISE } from "../practice/exercise/words.ts";
import { PLAYGROUND } from "../practice/playground/words.ts";
import { SHAPES } from "../shapes/names.ts";

/** Every section of messages. Only its type is used in the library, so that no page loads them all. */
export const SECTIONS = [
  FIGURE,
  READOUT,
  EDITING,
  SHAPES,
  CONTROLS,
  STEPS,
  EXPLAIN,
  ADVANCEMENT,
  LIVE,
  EXERCISE,
  PLAYGROUND,
] as const;

/** Any of the library's messages, in sections, with the `lang` and `dir` that they are in. */
export type MessageSet = MessagesFor<(typeof SECTIONS)[number]>;
