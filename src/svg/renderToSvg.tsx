import { isValidElement, type ReactElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { svgDocument } from "../drawing/svg/markup.ts";
import { paint } from "../drawing/svg/paint.ts";
import { colorIn } from "../drawing/svg/palette.ts";
import { StillContext, type Still } from "../figure/still.ts";
import { refuse } from "../geometry/fields.ts";
import { loadsUnderWay } from "../state/onDemand.ts";
import { inTurn } from "./oneRenderer.ts";
import { readOptions, type SvgOptions } from "./options.ts";
import { withMounted, type Mounted } from "./withMounted.tsx";

/** A lesson, its steps and its maths may each load in turn. */
const MOST_LOADS = 6;
const PATIENCE_MS = 10_000;
const POLL_MS = 50;

/**
 * Renders the elements round the first figure as a server would, and mounts that figure in the midst of it, where the
 * author's contexts still hold.
 */
function attempt<T>(
  element: ReactElement,
  options: ReturnType<typeof readOptions>,
  look: (mounted: Mounted) => T,
) {
  let outcome: { value?: T; problems: string[]; isSuspended?: boolean } | undefined;
  const take = (figure: ReactElement): void => {
    outcome ??= withMounted(figure, options, (mounted) => {
      const { figure: found, isSuspended } = mounted;
      const value = found && look(mounted);
      const lacksSteps = options.step !== undefined && found?.state.stepMarks.get().size === 0;
      const problems = [
        ...mounted.problems(),
        ...(lacksSteps ? [`There is no step ${options.step}: this figure has no steps.`] : []),
      ];
      return { value, problems, isSuspended };
    });
  };
  const still: Still = { problems: new Set(), take };
  inTurn(() => renderToStaticMarkup(<StillContext value={still}>{element}</StillContext>));
  const around = [...still.problems].map(({ message }) => message);
  return { ...outcome, problems: [...around, ...(outcome?.problems ?? [])] };
}

/** What `look` makes of the figure that `element` renders, once all its parts have loaded. */
export async function whenReady<T>(
  element: ReactElement,
  given: SvgOptions,
  look: (mounted: Mounted) => T,
): Promise<T> {
  if (!isValidElement(element))
    refuse("renderToSvg", "its first argument", "must be an element, such as <Figure />", element);
  const options = readOptions(given);
  const deadline = Date.now() + PATIENCE_MS;
  for (let loads = 0; ;) {
    const { value, problems, isSuspended } = attempt(element, options, look);
    const loading = loadsUnderWay();
    if (loading.length > 0) await (++loads < MOST_LOADS ? Promise.allSettled(loading) : Promise.all(loading));
    else if (isSuspended && Date.now() < deadline) await new Promise((resume) => setTimeout(resume, POLL_MS));
    else if (isSuspended)
      throw new Error(
        `renderToSvg: a child of the figure was still suspended after ${PATIENCE_MS / 1000} seconds.`,
      );
    else if (problems.length > 0) throw new Error([...new Set(problems)].join("\n"));
    else if (value === undefined)
      throw new Error("renderToSvg: the element renders no <Figure> or <Lesson>.");
    else return value;
  }
}

/** The picture of a `<Figure>` or a `<Lesson>`, or of a component that renders one, as a whole SVG document. */
export function renderToSvg(element: ReactElement, options: SvgOptions = {}): Promise<string> {
  return whenReady(element, options, ({ stage, figure }) =>
    svgDocument(paint(stage.picture()), figure!.description, (css) => colorIn(options.theme ?? "light", css)),
  );
}
