import { checkShape, refuse } from "../geometry/fields.ts";
import { intersects } from "../geometry/intersects.ts";
import type { Kind, Shape } from "../geometry/shapes.ts";
import { checkLocale, ENGLISH } from "../messages/locale.ts";
import { translate, type MessagesFor } from "../messages/section.ts";
import { beyondStep } from "./beyond.ts";
import { Beyond, StepContext, type Draft, type Limit } from "./context.ts";
import { finish } from "./finish.ts";
import { fills, flatWords } from "./flat.ts";
import { inJavaScript } from "./listings/javascript.ts";
import { phrasesOf } from "./phrases.ts";
import { polygonsRun, type Outlines } from "./polygons.ts";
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
  /** With `plane`, keeps GJK for two polygons, which otherwise go by the normals of their edges. */
  readonly method?: "gjk";
}

/**
 * Runs the textbook method for two shapes, and keeps all that it shows on the way. Given their `outlines`, which may be
 * concave, it gives the method's own answer for those.
 */
export function workThrough(a: Shape, b: Shape, options?: ExplainOptions, outlines?: Outlines): Working {
  const { messages = ENGLISH, method, ...viewing } = options ?? {};
  if (method !== undefined && method !== "gjk") refuse("explain", "method", 'must be "gjk"', method);
  checkShape("explain", "a", a);
  checkShape("explain", "b", b);
  checkLocale("explain: messages", messages);
  checkViewing(viewing, a, b);
  if (viewing.plane && (fills(a, viewing.plane) || fills(b, viewing.plane))) viewing.plane = undefined;
  const spoken = translate(EXPLAIN, messages);
  const words = viewing.plane ? flatWords(spoken) : spoken;

  const { plane } = viewing;
  const polygons = plane && !method && polygonsRun(a, b, plane, outlines);
  const { run, swapped } = polygons
    ? { run: polygons, swapped: false }
    : methodFor(a, b, plane !== undefined);
  const hit = outlines ? run.answer() : intersects(a, b);
  const [first, second] = swapped ? [b, a] : [a, b];
  const context = new StepContext(first, second, hit, words, viewing);
  const recorded = record(run, context);
  const { code, lines, helpersFrom } = inJavaScript(run.program, swapped);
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
    intersects: hit,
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

const givesVerdict = ({ draft }: Recorded): boolean =>
  draft.words.some((message) => typeof message !== "string" && message.template(1).includes("["));

function record(run: Run, context: StepContext): Recorded[] {
  const recorded: Recorded[] = [];
  let called = "";
  const recording = <S extends Steps>(steps: S): S => {
    const recorders = Object.entries(steps).map(([name, write]) => [
      name,
      (...values: never[]) => {
        called = name;
        const drafts = write(...values);
        for (const draft of [drafts ?? []].flat())
          recorded.push({ name: draft.standsFor ?? name, id: draft.id ?? name, draft });
        return drafts;
      },
    ]);
    return Object.fromEntries(recorders) as S;
  };

  let limit: Limit | undefined;
  try {
    if (run.narrate(context, recording) === context.hit) return recorded;
  } catch (error) {
    if (!(error instanceof Beyond)) throw error;
    limit = error.limit;
  }
  const end = recorded.findIndex(givesVerdict);
  const sound = end < 0 ? recorded : recorded.slice(0, end);
  const draft = beyondStep(context, run.answer(), limit, sound.at(-1)?.draft.marks ?? []);
  return [...sound, { name: recorded[end]?.name ?? called, id: "beyond", draft }];
}
