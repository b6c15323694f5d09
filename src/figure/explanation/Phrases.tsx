import type { ReactNode } from "react";
import type { Phrase } from "../../explain/types.ts";

export type Names = Readonly<Record<"a" | "b", string>>;

/** Text in which the shapes keep their names and colours. */
export function Phrases({ phrases, names }: { phrases: readonly Phrase[]; names: Names }): ReactNode {
  return phrases.map((phrase, i) => {
    if ("name" in phrase)
      return (
        <bdi key={i} className={`tangency-said-name tangency-tone-${phrase.name}`}>
          {names[phrase.name]}
        </bdi>
      );
    if (!phrase.style) return phrase.text;
    return (
      <span
        key={i}
        className={`tangency-said-${phrase.style}${phrase.tone ? ` tangency-tone-${phrase.tone}` : ""}`}
      >
        {phrase.text}
      </span>
    );
  });
}
