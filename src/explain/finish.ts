import type { Language, Locale } from "../messages/locale.ts";
import { roundFormula } from "./arithmetic/roundFormula.ts";
import type { Draft, StepContext } from "./context.ts";
import { flatMark } from "./flat.ts";
import type { Tone } from "./marks.ts";
import { phrasesOf, type Template } from "./phrases.ts";
import { plainSentence, standardTex } from "./plain.ts";
import type { Names, Phrase, WorkedStep } from "./types.ts";

/** What the steps of one result share. */
interface Setting {
  readonly context: StepContext;
  /** Whether the method takes the caller's b first. */
  readonly swapped: boolean;
  readonly names: Names;
  readonly messages: Locale;
  readonly language: Language;
}

const TEX_TONES: Readonly<Record<string, Tone>> = {
  A: "a",
  B: "b",
  U: "cornerA",
  V: "cornerB",
  W: "cornerC",
};

/** A draft speaks of the method's first and second shape; a finished step of the caller's a and b. */
export function finish(draft: Draft, setting: Setting): Omit<WorkedStep, "id" | "lines"> {
  const { context, swapped, names, messages } = setting;
  const own = (side: "a" | "b"): "a" | "b" => ((side === "a") === swapped ? "b" : "a");
  const ownTone = (tone: Tone): Tone => (tone === "a" || tone === "b" ? own(tone) : tone);
  const toned = <T extends { tone: Tone }>(item: T): T => ({ ...item, tone: ownTone(item.tone) });
  const [title, ...sentences] = draft.words;
  const { language } = sentences[0];
  const say = (template: Template): Phrase[] =>
    phrasesOf(template, draft.values ?? {}, context, language).map((phrase) =>
      "name" in phrase
        ? { name: own(phrase.name) }
        : { ...phrase, tone: phrase.tone && ownTone(phrase.tone) },
    );
  const phrases = sentences.flatMap((sentence, i) => [...(i > 0 ? [{ text: " " }] : []), ...say(sentence)]);
  const unrounded = draft.formula.map((row) =>
    row
      .replaceAll(/\\([ABUVW])\{/g, (_, key: string) => `\\tone{${ownTone(TEX_TONES[key] ?? "ink")}}{`)
      .replaceAll(/\\name([AB])/g, (_, key: string) => `{\\name{${own(key === "A" ? "a" : "b")}}}`),
  );
  const rows = roundFormula(unrounded, "\\approx ");
  const { bars, weights, view } = draft;
  const { normal, noise } = context;
  return {
    sentence: plainSentence(phrases, names, messages),
    formula: standardTex(rows),
    phrases,
    rows,
    title: say(title),
    group: draft.group ? say(draft.group) : undefined,
    language: language.lang === setting.language.lang ? undefined : language,
    marks: draft.marks.map((mark) => toned(normal ? flatMark(mark, normal, noise) : mark)),
    bars: bars && { ...bars, spans: bars.spans.map(toned) },
    weights,
    view: normal ? undefined : view,
  };
}
