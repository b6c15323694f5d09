import type { Listing, Source } from "./assemble.ts";

export const CODE_LANGUAGES = {
  javascript: "JavaScript",
  cpp: "C++",
  csharp: "C#",
  python: "Python",
} as const;

export type CodeLanguage = keyof typeof CODE_LANGUAGES;

export const isCodeLanguage = (value: unknown): value is CodeLanguage =>
  typeof value === "string" && Object.hasOwn(CODE_LANGUAGES, value);

export const CODE_LANGUAGE_RULE = 'must be "javascript", "cpp", "csharp" or "python"';

/**
 * The JavaScript that has been handed out, by its text, where it comes in other languages too. So an author's method
 * that passes our code on keeps those, and one that changes it does not.
 */
export const TRANSLATED = new Map<string, Source & Pick<Listing, "lines">>();
