import { useContext, useMemo, useState, type ReactNode } from "react";
import { landmarksOfShape } from "../../drawing/extent.ts";
import { messageOf } from "../../drawing/problems.ts";
import type { Working } from "../../explain/types.ts";
import type { ExplainOptions } from "../../explain/workThrough.ts";
import { quote } from "../../geometry/fields.ts";
import type { Shape } from "../../geometry/shapes.ts";
import { MessagesContext } from "../../messages/useMessages.tsx";
import { useLook } from "../../scene/hooks.ts";
import { useRegistry } from "../../scene/IntersectionProvider.tsx";
import { useQuery } from "../../scene/useQuery.ts";
import { useCell } from "../../state/cell.ts";
import { asAlert } from "../Boundary.tsx";
import { useFigure } from "../figureState.ts";
import { withDifference } from "./withDifference.ts";
import type { ExplanationProps } from "./props.ts";
import { Walkthrough } from "./Walkthrough.tsx";

type Work = (a: Shape, b: Shape, options: ExplainOptions) => Working;

/** Works the steps out afresh whenever one of their shapes changes. */
export function Panel({ work, ...props }: ExplanationProps & { work: Work }): ReactNode {
  const [idA, idB] = props.between;
  const a = useQuery("<Explanation>", (registry) => registry.shape(idA));
  const b = useQuery("<Explanation>", (registry) => registry.shape(idB));
  const [lookA, lookB] = [useLook(idA), useLook(idB)];
  const eye = useCell(useFigure("Explanation").eye);
  const frame = useCell(useFigure("Explanation").frame);
  const registry = useRegistry("<Explanation>");
  const { flat } = registry;
  const plane = (["yz", "xz", "xy"] as const).find((_, i) => flat?.[i]);
  const messages = useContext(MessagesContext);
  // The origin of a second space stays where it was first drawn, until Reset or a new pair.
  const fresh = JSON.stringify([idA, idB, plane, useCell(useFigure("Explanation").resets), frame]);
  const [kept, keep] = useState<{ since: string; anchor: ExplainOptions["anchor"] }>();
  const anchor = kept?.since === fresh ? kept.anchor : undefined;
  const working = useMemo(() => {
    if (!a || !b) return null;
    const isToBePlaced = !anchor && (a.kind === "hull" || b.kind === "hull");
    const others = isToBePlaced ? registry.members().filter(({ id }) => id !== idA && id !== idB) : [];
    const avoid = others.flatMap(({ shape }) => (shape ? landmarksOfShape(shape) : []));
    return attempt(work, a, b, { messages, eye, frame, plane, anchor, avoid });
  }, [work, a, b, idA, idB, registry, messages, eye, frame, plane, anchor]);
  const drawnAt = typeof working === "object" ? working?.aside?.anchor : undefined;
  if (drawnAt && !anchor) keep({ since: fresh, anchor: drawnAt });
  const named = useMemo(
    () =>
      working && typeof working === "object" && lookA && lookB
        ? withDifference(working, lookA.name, lookB.name)
        : undefined,
    [working, lookA, lookB],
  );
  if (!working || !lookA || !lookB) {
    const missing = [...(a ? [] : [idA]), ...(b ? [] : [idB])].map((id) => quote(id)).join(" or ");
    return asAlert(`<Explanation>: this figure has no valid shape with the id ${missing}.`);
  }
  if (typeof working === "string") return asAlert(working);
  // Another pair or method starts afresh.
  const key = JSON.stringify([idA, idB, working.method]);
  return <Walkthrough key={key} {...props} working={named!} lookA={lookA} lookB={lookB} />;
}

/** The steps for these shapes, or what went wrong. */
function attempt(work: Work, a: Shape, b: Shape, options: ExplainOptions): Working | string {
  try {
    return work(a, b, options);
  } catch (error) {
    return `<Explanation>: ${messageOf(error)}`;
  }
}
