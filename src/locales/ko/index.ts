// Model-translated: no Korean speaker has reviewed it.
import type { MessageSet } from "../sections.ts";
import { controls } from "./controls.ts";
import { exercise } from "./exercise.ts";
import { explain } from "./explain.ts";
import { figure } from "./figure.ts";
import { chooseParticles } from "./particles.ts";
import { steps } from "./steps.ts";

/** Korean, for `<Messages value>` and `explain(a, b, { messages })`. */
export const ko: MessageSet = {
  lang: "ko",
  dir: "ltr",
  agree: chooseParticles,
  figure,
  controls,
  steps,
  explain,
  exercise,
};
