export { explain } from "./explain.ts";
export type { Mark } from "./marks.ts";
export type { ExplanationResult, ExplanationStep } from "./types.ts";
