// A server's renderer cannot wait, so this imports all that a figure would load on demand. No browser gets it.
import { Children, Fragment, isValidElement, type ReactNode } from "react";
import * as mathml from "../drawing/mathml.ts";
import { inlineSvg } from "../drawing/svg/markup.ts";
import { paint } from "../drawing/svg/paint.ts";
import { loadTypesetter } from "../drawing/typeset.ts";
import { NARROWEST_ASPECT } from "../figure/camera/framing.ts";
import { loadMethodPanel, loadTextbookPanel } from "../figure/explanation/Explanation.tsx";
import { MethodPanel } from "../figure/explanation/MethodPanel.tsx";
import { TextbookPanel } from "../figure/explanation/TextbookPanel.tsx";
import type { ServerPicture } from "../figure/serverPicture.ts";
import { loadSweepPanel } from "../figure/sweep/Sweep.tsx";
import { SweepPanel } from "../figure/sweep/SweepPanel.tsx";
import { clamp, distance } from "../geometry/vector.ts";
import * as tangency from "../index.ts";
import { DynamicShape } from "../shapes/DynamicShape.tsx";
import { setLoaded } from "../state/onDemand.ts";
import { withMounted, type Mounted } from "./withMounted.tsx";

const HEIGHT = 400;
const WIDEST_ASPECT = 3.2;

interface Lazy {
  readonly _init?: (payload: unknown) => unknown;
  readonly _payload?: unknown;
}

/** An author's own component may have effects that must not run on a server, or need a context from outside. */
function areOurs(children: ReactNode): boolean {
  const ours: unknown[] = [Fragment, DynamicShape, ...Object.values(tangency)];
  return Children.toArray(children).every((child) => {
    if (!isValidElement<{ children?: ReactNode }>(child)) return true;
    // A server component's children arrive with every type as a lazy one.
    const { _init: resolve, _payload: payload } = child.type as Lazy;
    const type = resolve ? resolve(payload) : child.type;
    return (typeof type === "string" || ours.includes(type)) && areOurs(child.props.children);
  });
}

/**
 * The page's width is not known. So the picture is drawn very wide, and framed by the narrowest part of it that the
 * live camera would fill without backing off. Scaled to fit, that is as large as the live picture at any width.
 */
function inAnyWidth(mounted: Mounted): string | undefined {
  const { figure, stage } = mounted;
  if (!figure || mounted.isSuspended) return undefined;
  const range = (): number =>
    distance(figure.state.viewpoint.pose.position, figure.state.viewpoint.pose.target);
  const narrow = range();
  mounted.resize(WIDEST_ASPECT * HEIGHT);
  const width = HEIGHT * clamp((NARROWEST_ASPECT * narrow) / range(), NARROWEST_ASPECT, WIDEST_ASPECT);
  const side = { y: 0, width: (WIDEST_ASPECT * HEIGHT - width) / 2, height: HEIGHT };
  const sheet = paint(stage.picture(), [
    { ...side, x: 0 },
    { ...side, x: side.width + width },
  ]);
  return mounted.problems().length > 0 ? undefined : inlineSvg(sheet, { ...side, x: side.width, width });
}

export const serverPicture: ServerPicture = (figure, children) => {
  setLoaded(loadTypesetter, mathml);
  setLoaded(loadTextbookPanel, TextbookPanel);
  setLoaded(loadMethodPanel, MethodPanel);
  setLoaded(loadSweepPanel, SweepPanel);
  try {
    return areOurs(children)
      ? withMounted(figure, { width: NARROWEST_ASPECT * HEIGHT, height: HEIGHT }, inAnyWidth)
      : undefined;
  } catch {
    // The page is worth more than its picture, and the live figure will say what is wrong.
    return undefined;
  }
};
