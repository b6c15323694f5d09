import type { ReactNode } from "react";
import { quote } from "../geometry/fields.ts";
import type { CameraProp } from "./camera/cameraProp.ts";
import { isPlaneName } from "./planes.ts";

export interface FigureProps {
  /** What the figure shows, for readers who cannot see it. */
  description?: string;
  /** The canvas's height in pixels: 400 by default, and less where steps need the room. */
  height?: number;
  /** Keeps room for an `<Explanation>`, or for this many, that another component renders. */
  steps?: boolean | number;
  /** `{ position, target, projection }`, each optional. By default the camera frames the scene. */
  camera?: CameraProp;
  /** Makes it flat: a locked view of this plane, on graph paper, where only directions in the plane count. */
  plane?: "xy" | "xz" | "yz";
  /** Its shapes join the `<IntersectionProvider>` around it, so that prose can use the hooks. */
  shared?: boolean;
  /** DOM content shown under the canvas. It can use the hooks. */
  panel?: ReactNode;
  /** `false` hides every sign of the answer, for a quiz. */
  reveal?: boolean;
  /** `false` hides the verdict under the canvas, and any other content takes its place. */
  readout?: ReactNode;
  /** `false` leaves out the automatic marks: the gap, the way out, a hit, and what shapes share. */
  marks?: boolean;
  /** `false` hides the ground grid and the shadows on it, or the graph paper. */
  grid?: boolean;
  /** Draws every frame while on screen, for `useFrame` motion. Otherwise it draws only on change. */
  animate?: boolean;
  /** Changed shape props and cameras glide, unless the reader prefers reduced motion. */
  transition?: boolean;
  /** The reader pressed Reset: the time to put your own state back. */
  onReset?: () => void;
  /** Shapes, annotations, an `<Explanation>`, and any react-three-fiber content. */
  children?: ReactNode;
}

const RULES = {
  height: ["a positive number of pixels", (height) => Number.isFinite(height) && (height as number) > 0],
  steps: [
    "true, false or a number of explanations",
    (steps) =>
      typeof steps === "boolean" || (Number.isInteger(steps) && Number(steps) >= 0 && Number(steps) <= 100),
  ],
  plane: ['"xy", "xz" or "yz"', isPlaneName],
} satisfies Record<string, [rule: string, holds: (value: unknown) => boolean]>;

/** The props less those that are wrong, and what is wrong with the first of those. */
export function checkFigureProps(given: FigureProps): { props: FigureProps; problem?: string } {
  const props = { ...given };
  let problem: string | undefined;
  for (const name of Object.keys(RULES) as (keyof typeof RULES)[]) {
    const [rule, holds] = RULES[name];
    if (props[name] === undefined || holds(props[name])) continue;
    problem ??= `<Figure>: ${name} must be ${rule}, but is ${quote(props[name])}.`;
    delete props[name];
  }
  return { props, problem };
}
