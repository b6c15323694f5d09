import { useContext, useMemo, type ReactNode } from "react";
import type { Translations } from "./phrases.ts";
import { MessagesContext } from "./useMessages.tsx";

/** Adds the phrases in the reader's language to the set, under any of its own. */
export function WithPhrases({
  translations,
  children,
}: {
  translations: Translations;
  children: ReactNode;
}): ReactNode {
  const set = useContext(MessagesContext);
  const ours = translations[set.lang?.split("-")[0]!.toLowerCase() ?? "en"];
  const whole = useMemo(() => (ours ? { ...set, phrases: { ...ours, ...set.phrases } } : set), [set, ours]);
  return <MessagesContext value={whole}>{children}</MessagesContext>;
}
