// Model-translated: no Korean speaker has reviewed it.
import type { MessageSet } from "../sections.ts";
import { advancement } from "./advancement.ts";
import { controls } from "./controls.ts";
import { editing } from "./editing.ts";
import { exercise } from "./exercise.ts";
import { explain } from "./explain.ts";
import { figure } from "./figure.ts";
import { chooseParticles } from "./particles.ts";
import { live } from "./live.ts";
import { playground } from "./playground.ts";
import { readout } from "./readout.ts";
import { shapes } from "./shapes.ts";
import { steps } from "./steps.ts";

/** Korean, for `<Messages value>` and `explain(a, b, { messages })`. */
export const ko: MessageSet = {
  lang: "ko",
  dir: "ltr",
  agree: chooseParticles,
  figure,
  advancement,
  controls,
  readout,
  editing,
  shapes,
  steps,
  explain,
  exercise,
  live,
  playground,
};
