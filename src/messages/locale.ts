import { quote } from "../geometry/fields.ts";

/** The attributes that mark an element's text. Without them it counts as the page's. */
export interface Language {
  /** A language tag, such as "ko". */
  readonly lang?: string;
  readonly dir?: "ltr" | "rtl";
}

/** What a set of messages says of itself, beside its sections. */
export interface Locale extends Language {
  /** Fits a piece of a message to the text before it, which may end in a name or a number. */
  readonly agree?: (before: string, piece: string) => string;
  /** What lessons and exercises say, by its English. */
  readonly phrases?: Readonly<Record<string, string>>;
}

export const ENGLISH: Locale = { lang: "en", dir: "ltr" };

/** Throws unless `value` can be a set of messages. `where` names it, as in "explain: messages". */
export function checkLocale(where: string, value: unknown): void {
  if (typeof value !== "object" || value === null || Array.isArray(value))
    throw new Error(
      `${where} must be a set of messages, such as ko from "tangency/locales/ko", but is ${quote(value)}.`,
    );
  const { lang, dir, agree, phrases } = value as Record<string, unknown>;
  if (lang !== undefined && !isLanguageTag(lang))
    throw new Error(`${where}.lang must be a language tag, such as "pt-BR", but is ${quote(lang)}.`);
  if (dir !== undefined && dir !== "ltr" && dir !== "rtl")
    throw new Error(`${where}.dir must be "ltr" or "rtl", but is ${quote(dir)}.`);
  if (agree !== undefined && typeof agree !== "function")
    throw new Error(`${where}.agree must be a function, but is ${quote(agree)}.`);
  if (phrases !== undefined && (typeof phrases !== "object" || phrases === null))
    throw new Error(`${where}.phrases must be an object of texts, but is ${quote(phrases)}.`);
}

function isLanguageTag(lang: unknown): boolean {
  try {
    return typeof lang === "string" && Intl.getCanonicalLocales(lang).length === 1;
  } catch {
    return false;
  }
}
