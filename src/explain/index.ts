export { explain } from "./explain.ts";
export type { ExplainOptions } from "./workThrough.ts";
export type { Mark } from "./marks.ts";
export { say, tex } from "./tags.ts";
export type { ExplanationResult, ExplanationStep } from "./types.ts";
