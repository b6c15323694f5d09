import { useContext, useMemo } from "react";
import { quantityText, type Quantity } from "../../explain/quantities.ts";
import { ENGLISH, type Language, type Locale } from "../../messages/locale.ts";
import { languageOfPhrases, phrase } from "../../messages/phrases.ts";
import { MessagesContext } from "../../messages/useMessages.tsx";
import { NOISE } from "../kit/numbers.ts";

/** Text in the reader's language: say("Hit"), or say`The gap is ${gap}.`, which rounds numbers for reading. */
export interface Say {
  (source: string | TemplateStringsArray, ...values: (Quantity | string)[]): string;
  readonly language: Language;
}

function sayIn(set: Locale): Say {
  function say(source: string | TemplateStringsArray, ...values: (Quantity | string)[]): string {
    const english = [source].flat().reduce((text, piece, i) => `${text}{${i - 1}}${piece}`);
    const texts = values.map((value) => (typeof value === "string" ? value : quantityText(value, NOISE)));
    return phrase(set, english).text(Object.fromEntries(texts.entries()));
  }
  return Object.assign(say, { language: languageOfPhrases(set) });
}

export const inEnglish = sayIn(ENGLISH);

/** For a part of a figure that is given no scene. */
export function useSay(): Say {
  const set = useContext(MessagesContext);
  return useMemo(() => sayIn(set), [set]);
}
