export { explain, type ExplainOptions } from "./explain.ts";
export type { Mark } from "./marks.ts";
export { tex } from "./tex.ts";
export type { ExplanationResult, ExplanationStep } from "./types.ts";
