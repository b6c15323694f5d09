import type { ReactNode } from "react";
import { ancestorsOf } from "../drawing/scheme.ts";
import { Messages } from "../locales/Messages.tsx";
import type { MessageSet } from "../locales/sections.ts";
import { ENGLISH } from "../messages/locale.ts";
import { useLoaded } from "../state/useLoaded.ts";

/** An element inherits its language, as any HTML does. */
export function isKorean(element: Element): boolean {
  const lang = [element, ...ancestorsOf(element)]
    .find((each) => each.hasAttribute("lang"))
    ?.getAttribute("lang");
  return /^ko(-|$)/i.test(lang ?? "");
}

const loadKorean = async (): Promise<MessageSet> => (await import("../locales/ko/index.ts")).ko;
const loadEnglish = async (): Promise<MessageSet> => ENGLISH;

/** English stands in until Korean has loaded. */
export function InLanguage({ korean, children }: { korean: boolean; children: ReactNode }): ReactNode {
  return (
    <Messages value={useLoaded(korean ? loadKorean : loadEnglish).value ?? ENGLISH}>{children}</Messages>
  );
}
