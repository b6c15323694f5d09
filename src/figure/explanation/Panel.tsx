"use client";
import { useContext, useMemo, useState, type ReactNode } from "react";
import { messageOf } from "../../drawing/problems.ts";
import { checkResult } from "../../explain/checkResult.ts";
import type { ExplainOptions } from "../../explain/explain.ts";
import type { Working } from "../../explain/types.ts";
import { quote } from "../../geometry/fields.ts";
import type { AnyShape } from "../../geometry/shapes.ts";
import { MessagesContext } from "../../messages/useMessages.tsx";
import { useCell } from "../../scene/cell.ts";
import { useLook } from "../../scene/hooks.ts";
import { useQuery } from "../../scene/useQuery.ts";
import { useRegistry } from "../../scene/IntersectionProvider.tsx";
import { asAlert } from "../Boundary.tsx";
import { useFigure } from "../figureState.ts";
import type { ExplanationProps, Method } from "./props.ts";
import { readResult } from "./readResult.ts";
import { Walkthrough } from "./Walkthrough.tsx";

/** Runs the method afresh whenever one of its shapes changes. */
export function Panel({ method, ...props }: ExplanationProps & { method: Method }): ReactNode {
  const [idA, idB] = props.between;
  const a = useQuery("<Explanation>", (registry) => registry.shape(idA), "answers");
  const b = useQuery("<Explanation>", (registry) => registry.shape(idB), "answers");
  const [lookA, lookB] = [useLook(idA), useLook(idB)];
  const eye = useCell(useFigure("Explanation").eye);
  const frame = useCell(useFigure("Explanation").frame);
  const { flat } = useRegistry("<Explanation>").answers;
  const plane = (["yz", "xz", "xy"] as const).find((_, i) => flat?.[i]);
  const messages = useContext(MessagesContext);
  // The origin of a second space stays where it was first drawn, until Reset or a new pair.
  const fresh = JSON.stringify([idA, idB, plane, useCell(useFigure("Explanation").resets), frame]);
  const [kept, keep] = useState<{ since: string; anchor: ExplainOptions["anchor"] }>();
  const anchor = kept?.since === fresh ? kept.anchor : undefined;
  const working = useMemo(
    () => a && b && attempt(method, a, b, { messages, eye, frame, plane, anchor }),
    [method, a, b, messages, eye, frame, plane, anchor],
  );
  const drawnAt = typeof working === "object" ? working?.aside?.anchor : undefined;
  if (drawnAt && !anchor) keep({ since: fresh, anchor: drawnAt });
  if (!working || !lookA || !lookB) {
    const missing = [...(a ? [] : [idA]), ...(b ? [] : [idB])].map((id) => quote(id)).join(" or ");
    return asAlert(`<Explanation>: this figure has no valid shape with the id ${missing}.`);
  }
  if (typeof working === "string") return asAlert(working);
  // Another pair or method starts afresh.
  const key = JSON.stringify([idA, idB, working.method]);
  return <Walkthrough key={key} {...props} working={working} lookA={lookA} lookB={lookB} />;
}

/** What the method made of these shapes, or what went wrong. */
function attempt(method: Method, a: AnyShape, b: AnyShape, options: ExplainOptions): Working | string {
  let result: unknown;
  try {
    result = method(a, b, options);
  } catch (error) {
    return `<Explanation>: the method threw: ${messageOf(error)}`;
  }
  try {
    checkResult(result);
  } catch (error) {
    return `<Explanation>: the method's ${messageOf(error)}`;
  }
  return readResult(result, options.messages ?? {}, document.documentElement.lang);
}
