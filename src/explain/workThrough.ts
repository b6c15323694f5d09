import type { AnyShape } from "../geometry/shapes.ts";
import { translate } from "../messages/section.ts";
import { roundFormula } from "./arithmetic/roundFormula.ts";
import { StepContext, type Draft } from "./context.ts";
import { flatMark } from "./flat.ts";
import { listingFor } from "./listing.ts";
import type { Tone } from "./marks.ts";
import { phrasesOf, type Template } from "./phrases.ts";
import { methodFor, type Run, type Steps } from "./table.ts";
import type { Listing, Phrase, WorkedStep, Working } from "./types.ts";
import type { Viewing } from "./viewing.ts";
import { EXPLAIN, type Words } from "./words/index.ts";

interface Recorded {
  /** The name by which the method called the step. */
  readonly name: string;
  readonly id: string;
  readonly draft: Draft;
}

/** Runs the textbook method for two shapes, and keeps all that it shows on the way. */
export function workThrough(
  a: AnyShape,
  b: AnyShape,
  words: Words = translate(EXPLAIN),
  viewing: Viewing = {},
): Working {
  const { run, swapped } = methodFor(a, b);
  const intersects = run.verdict();
  const [first, second] = swapped ? [b, a] : [a, b];
  const context = new StepContext(first, second, intersects, words, viewing);
  const recorded = record(run, context);
  const listing = listingFor(first.kind, second.kind, swapped);
  const deciding = recorded.findIndex(({ draft }) => draft.decides);
  const title = words.titles[run.method];
  return {
    method: run.method,
    title: title.text(),
    language: title.language,
    intersects,
    aside: context.aside,
    code: listing.code,
    helpersFrom: listing.helpersFrom,
    footnote: phrasesOf(words.footnote, {}, context, title.language),
    steps: recorded.map((step) => finish(step, listing, context, swapped)),
    deciding: deciding < 0 ? recorded.length - 1 : deciding,
  };
}

function record(run: Run, context: StepContext): Recorded[] {
  const recorded: Recorded[] = [];
  run.narrate(context, <S extends Steps>(steps: S) => {
    const recorders = Object.entries(steps).map(([name, write]) => [
      name,
      (...values: never[]) => {
        const drafts = write(...values);
        for (const draft of [drafts ?? []].flat())
          recorded.push({ name: draft.standsFor ?? name, id: draft.id ?? name, draft });
        return drafts;
      },
    ]);
    return Object.fromEntries(recorders) as S;
  });
  return recorded;
}

const TEX_TONES: Readonly<Record<string, Tone>> = {
  A: "a",
  B: "b",
  U: "cornerA",
  V: "cornerB",
  W: "cornerC",
};

/** A draft speaks of the method's first and second shape; a finished step of the caller's a and b. */
function finish(
  { name, id, draft }: Recorded,
  listing: Listing,
  context: StepContext,
  swapped: boolean,
): WorkedStep {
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
  const rows = draft.formula.map((row) =>
    row
      .replaceAll(/\\([ABUVW])\{/g, (_, key: string) => `\\tone{${ownTone(TEX_TONES[key] ?? "ink")}}{`)
      .replaceAll(/\\name([AB])/g, (_, key: string) => `{\\name{${own(key === "A" ? "a" : "b")}}}`),
  );
  const { bars, weights, view } = draft;
  const { normal, noise } = context;
  return {
    id,
    title: say(title),
    group: draft.group ? say(draft.group) : null,
    sentence: sentences.flatMap((sentence, i) => [...(i > 0 ? [{ text: " " }] : []), ...say(sentence)]),
    language,
    formula: roundFormula(rows, "\\approx "),
    marks: draft.marks.map((mark) => toned(normal ? flatMark(mark, normal, noise) : mark)),
    lines: listing.lines[name] ?? [],
    bars: bars && { ...bars, spans: bars.spans.map(toned) },
    weights,
    view: normal ? undefined : view,
  };
}
