// Loaded on demand, with the editor.
import { autocompletion } from "@codemirror/autocomplete";
import { javascript } from "@codemirror/lang-javascript";
import type { Extension } from "@codemirror/state";
import { complete } from "./completion.ts";
import { scrubbing } from "./scrubbing.ts";

export const language: Extension = [
  javascript({ jsx: true, typescript: true }),
  autocompletion({ override: [complete], icons: false }),
  scrubbing,
];
