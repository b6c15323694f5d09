import type { Mark } from "../explain/marks.ts";
import { loadedNow, loadOnce } from "../state/onDemand.ts";
import type { LabelText, Run } from "./painter.ts";

export const loadTypesetter = (): Promise<typeof import("./mathml.ts")> => import("./mathml.ts");

/** Each element's latest request, which alone may write to it. */
const requests = new WeakMap<Element, object>();

/**
 * Typesets TeX into an element, and resolves to what went wrong, or `null`. The typesetter loads on first
 * use; from then on the element is filled before this returns.
 */
export async function typeset(element: Element, tex: string, display = false): Promise<string | null> {
  const request = {};
  requests.set(element, request);
  let typesetter = loadedNow(loadTypesetter);
  try {
    typesetter ??= await loadOnce(loadTypesetter);
  } catch {
    element.textContent = tex;
    return "the typesetter could not be loaded.";
  }
  return requests.get(element) === request ? typesetter.writeMathML(element, tex, display) : null;
}

function runsOf(tex: string): Run[] | null {
  const typesetter = loadedNow(loadTypesetter);
  if (!typesetter) void loadOnce(loadTypesetter);
  return typesetter?.runsOf(tex) ?? null;
}

const TYPESETTER = { typeset, runsOf };

/** What a mark or an annotation says: its maths, or else its text. */
export const captionOf = ({ tex, label }: Pick<Mark, "tex" | "label">): LabelText | undefined =>
  tex ? { tex, typesetter: TYPESETTER } : label;
