// The course's own text stands in English where it is used, and is looked up by that English.
import { ENGLISH, type Language, type Locale } from "./locale.ts";
import { Message } from "./Message.ts";

/** A lesson's phrases in each language. Slots are numbered: "The gap is {0}." */
export type Translations = Readonly<Record<string, Locale["phrases"]>>;

export function phrase(set: Locale, english: string): Message {
  const found = set.phrases?.[english];
  return typeof found === "string" ? new Message(found, set) : new Message(english, ENGLISH);
}

export const languageOfPhrases = (set: Locale): Language =>
  new Message("", set.phrases ? set : ENGLISH).language;
