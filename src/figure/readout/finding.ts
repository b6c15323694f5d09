import { formatNumber } from "../../explain/format.ts";
import type { Shape } from "../../geometry/shapes.ts";
import type { Language } from "../../messages/locale.ts";
import type { Spoken } from "../../messages/section.ts";
import type { READOUT } from "./words.ts";

export interface Subject {
  readonly name: string;
  readonly color: string;
  readonly shape: Shape;
}

/** A sentence in pieces, so that each shape's name can take its colour. */
export type Sentence = readonly (string | Pick<Subject, "name" | "color">)[];

export interface Verdict {
  readonly outcome: "hit" | "miss" | "none";
  /** The part that is announced when it changes. */
  readonly word: string;
  readonly detail: Sentence;
  /** By default, the page's. */
  readonly languages?: { readonly word?: Language; readonly detail?: Language };
}

type English = typeof READOUT.english;
export type ReadoutWords = Spoken<English>;

/** A verdict before it is put into a language: which messages, and what fills their slots. */
export interface Finding {
  readonly outcome: Verdict["outcome"];
  readonly word?: keyof English["verdicts"];
  readonly detail?: keyof English["details"];
  readonly values?: Readonly<Record<string, Subject | number | string>>;
}

type Find = (word: Finding["word"], detail: Finding["detail"], values: Finding["values"]) => Finding;

export const meets: Find = (word, detail, values) => ({ outcome: "hit", word, detail, values });
export const misses: Find = (word, detail, values) => ({ outcome: "miss", word, detail, values });

export function inWords({ outcome, values = {}, ...keys }: Finding, words: ReadoutWords): Verdict {
  const word = keys.word && words.verdicts[keys.word];
  const detail = keys.detail && words.details[keys.detail];
  const slots = Object.entries(values).map(([slot, value]) => {
    if (typeof value === "string") return [slot, value] as const;
    // A count is never rounded.
    if (slot === "count" && typeof value === "number") return [slot, String(value)] as const;
    const shown = typeof value === "number" ? formatNumber(value) : { name: value.name, color: value.color };
    return [slot, shown] as const;
  });
  return {
    outcome,
    word: word?.text() ?? "",
    detail: detail?.parts(Object.fromEntries(slots)) ?? [],
    languages: { word: word?.language, detail: detail?.language },
  };
}
