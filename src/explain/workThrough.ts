import type { Shape } from "../geometry/shapes.ts";
import { toleranceFor } from "../geometry/tolerance.ts";
import type { Vec3 } from "../geometry/vector.ts";
import { ENGLISH, type Language } from "../messages/locale.ts";
import { translate } from "../messages/section.ts";
import { LISTINGS } from "./listings.generated.ts";
import type { Tone } from "./marks.ts";
import { StepContext, type Draft } from "./pen.ts";
import { phrasesOf, type Template } from "./phrases.ts";
import { TABLE, type Run, type Steps } from "./table.ts";
import type { Listing, Phrase, WorkedStep, Working } from "./types.ts";
import { EXPLAIN, type Words } from "./words/index.ts";

interface Recorded {
  /** The name by which the method called the step. */
  readonly name: string;
  readonly id: string;
  readonly draft: Draft;
}

/**
 * Runs the textbook method for two shapes, and keeps all that it shows on the way. Marks that could go
 * on any side are placed to be clear from the direction `eye`.
 */
export function workThrough(
  a: Shape,
  b: Shape,
  eye: Vec3 = [0.45, 0.45, 1],
  words: Words = translate(EXPLAIN),
): Working {
  const { run, swapped } = methodFor(a, b);
  const intersects = run.verdict(toleranceFor(a, b));
  const [first, second] = swapped ? [b, a] : [a, b];
  const pen = new StepContext(first, second, intersects, eye, words);
  const recorded = record(run, pen);
  const listing: Listing = LISTINGS[run.listing];
  const deciding = recorded.findIndex(({ draft }) => draft.decides);
  const title = words.titles[run.method];
  const pointAsSphere = pen.kinds.includes("point") && /sphere/i.test(listing.code);
  return {
    method: run.method,
    title: title.text(),
    language: title.language,
    intersects,
    code: listing.code,
    helpersFrom: listing.helpersFrom,
    footnote: phrasesOf(
      words.footnotes[pointAsSphere ? "pointAsSphere" : "rounded"],
      {},
      pen,
      title.language,
    ),
    steps: recorded.map((step) => finish(step, listing, pen, swapped)),
    deciding: deciding < 0 ? recorded.length - 1 : deciding,
  };
}

function methodFor(a: Shape, b: Shape): { run: Run; swapped: boolean } {
  for (const row of TABLE) {
    const direct = row(a, b);
    const run = direct ?? row(b, a);
    if (run) return { run, swapped: !direct };
  }
  throw new Error(`explain: no method for the kinds "${a.kind}" and "${b.kind}".`);
}

function record(run: Run, pen: StepContext): Recorded[] {
  const recorded: Recorded[] = [];
  run.narrate(pen, <S extends Steps>(steps: S) => {
    const recorders = Object.entries(steps).map(([name, write]) => [
      name,
      (...values: never[]) => {
        const draft = write(...values);
        if (draft) recorded.push({ name, id: draft.id ?? name, draft });
        return draft;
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
  pen: StepContext,
  swapped: boolean,
): WorkedStep {
  const own = (side: "a" | "b"): "a" | "b" => ((side === "a") === swapped ? "b" : "a");
  const ownTone = (tone: Tone): Tone => (tone === "a" || tone === "b" ? own(tone) : tone);
  const toned = <T extends { tone: Tone }>(item: T): T => ({ ...item, tone: ownTone(item.tone) });
  const values = {
    centreA: pen.kinds[0] === "point" ? "{A}" : pen.words.centres.A,
    centreB: pen.kinds[1] === "point" ? "{B}" : pen.words.centres.B,
    ...draft.values,
  };
  const [title, sentence] = draft.words;
  const language: Language = typeof sentence === "string" ? ENGLISH : sentence.language;
  const say = (template: Template): Phrase[] =>
    phrasesOf(template, values, pen, language).map((phrase) =>
      "name" in phrase
        ? { name: own(phrase.name) }
        : { ...phrase, tone: phrase.tone && ownTone(phrase.tone) },
    );
  const { bars, weights, view } = draft;
  return {
    id,
    title: say(title),
    group: draft.group ? say(draft.group) : null,
    sentence: say(sentence),
    language,
    formula: draft.formula.map((row) =>
      row
        .replaceAll(/\\([ABUVW])\{/g, (_, key: string) => `\\tone{${ownTone(TEX_TONES[key] ?? "ink")}}{`)
        .replaceAll(/\\name([AB])/g, (_, key: string) => `{\\name{${own(key === "A" ? "a" : "b")}}}`),
    ),
    marks: draft.marks.map(toned),
    lines: listing.lines[name] ?? [],
    bars: bars && { ...bars, spans: bars.spans.map(toned) },
    weights,
    view,
  };
}
