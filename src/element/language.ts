import { ancestorsOf } from "../drawing/scheme.ts";
import { ko } from "../locales/ko/index.ts";
import type { MessageSet } from "../locales/sections.ts";
import { ENGLISH } from "../messages/locale.ts";

/** The messages for an element's language, which it inherits as any HTML does. */
export function messagesFor(element: Element): MessageSet {
  const lang = [element, ...ancestorsOf(element)]
    .find((each) => each.hasAttribute("lang"))
    ?.getAttribute("lang");
  return /^ko(-|$)/i.test(lang ?? "") ? ko : ENGLISH;
}
