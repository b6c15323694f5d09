import { checkShape } from "../geometry/fields.ts";
import type { Kind, Shape } from "../geometry/shapes.ts";
import { checkLocale, ENGLISH } from "../messages/locale.ts";
import { translate, type MessagesFor } from "../messages/section.ts";
import { StepContext, type Draft } from "./context.ts";
import { finish } from "./finish.ts";
import { fills, flatWords } from "./flat.ts";
import { listingFor } from "./listing.ts";
import { phrasesOf } from "./phrases.ts";
import { methodFor, type Run, type Steps } from "./table.ts";
import type { Names, Working } from "./types.ts";
import { checkViewing, type Viewing } from "./viewing.ts";
import { EXPLAIN, type Words } from "./words/index.ts";

interface Recorded {
  /** The name by which the method called the step. */
  readonly name: string;
  readonly id: string;
  readonly draft: Draft;
}

export interface ExplainOptions extends Viewing {
  /** A set such as `ko` from `tangency/locales/ko`. What it lacks is said in English. */
  readonly messages?: MessagesFor<typeof EXPLAIN>;
}

/** Runs the textbook method for two shapes, and keeps all that it shows on the way. */
export function workThrough(a: Shape, b: Shape, options?: ExplainOptions): Working {
  const { messages = ENGLISH, ...viewing } = options ?? {};
  checkShape("explain", "a", a);
  checkShape("explain", "b", b);
  checkLocale("explain: messages", messages);
  checkViewing(viewing, a, b);
  if (viewing.plane && (fills(a, viewing.plane) || fills(b, viewing.plane))) viewing.plane = undefined;
  const spoken = translate(EXPLAIN, messages);
  const words = viewing.plane ? flatWords(spoken) : spoken;

  const { run, swapped } = methodFor(a, b);
  const intersects = run.verdict();
  const [first, second] = swapped ? [b, a] : [a, b];
  const context = new StepContext(first, second, intersects, words, viewing);
  const recorded = record(run, context);
  const { code, lines, helpersFrom } = listingFor(first.kind, second.kind, swapped);
  const deciding = recorded.find(({ draft }) => draft.decides) ?? recorded.at(-1);
  const title = words.titles[run.method];
  const { language } = title;
  const names = namesOf(a.kind, b.kind, words);
  const setting = { context, swapped, names, messages, language };
  return {
    method: run.method,
    title: title.text(),
    language,
    names,
    intersects,
    aside: context.aside,
    code,
    helpersFrom,
    footnote: phrasesOf(words.footnote, {}, context, language),
    steps: recorded.map((step) => ({
      id: step.id,
      ...finish(step.draft, setting),
      lines: lines[step.name] ?? [],
      decides: step === deciding || undefined,
    })),
  };
}

/** What to call two shapes that have no labels. */
function namesOf(a: Kind, b: Kind, { names: { alone, lettered } }: Words): Names {
  return alone[a].text() === alone[b].text()
    ? { a: lettered[a].text({ letter: "A" }), b: lettered[b].text({ letter: "B" }) }
    : { a: alone[a].text(), b: alone[b].text() };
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
