import { useContext, type ReactNode } from "react";
import { textsOf } from "../../explain/plain.ts";
import type { Names, Phrase } from "../../explain/types.ts";
import type { Language } from "../../messages/locale.ts";
import { MessagesContext } from "../../messages/useMessages.tsx";

/** The attributes for a method's text. Where it names no direction, the text itself tells. */
export const marked = ({ lang, dir }: Language): { lang?: string; dir: string } => ({
  lang,
  dir: dir ?? "auto",
});

/** Text in which the shapes keep their names and colours. */
export function Phrases({ phrases, names }: { phrases: readonly Phrase[]; names: Names }): ReactNode {
  const texts = textsOf(phrases, names, useContext(MessagesContext));
  return phrases.map((phrase, i) => {
    if ("name" in phrase)
      return (
        <bdi key={i} className={`tangency-said-name tangency-tone-${phrase.name}`}>
          {texts[i]}
        </bdi>
      );
    const { style, tone, language } = phrase;
    if (!style && !tone && !language) return texts[i];
    const classes = [style && `tangency-said-${style}`, tone && `tangency-tone-${tone}`];
    return (
      <span key={i} className={classes.filter(Boolean).join(" ")} lang={language?.lang} dir={language?.dir}>
        {texts[i]}
      </span>
    );
  });
}
