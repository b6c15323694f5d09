export { explain } from "./explain.ts";
export type { ExplainOptions } from "./workThrough.ts";
export type { Mark } from "./marks.ts";
export { say, tex } from "./tags.ts";
export type { ExplanationResult, ExplanationStep } from "./types.ts";
export { listing, type ListingOptions } from "./listings/listing.ts";
export type { CodeLanguage } from "./listings/languages.ts";
export type { Query } from "./queries.ts";
