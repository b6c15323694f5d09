import { createContext, useContext, type ReactNode } from "react";
import type { LabelText } from "../drawing/painter.ts";
import type { Mark } from "../explain/marks.ts";
import type { Frame } from "../explain/viewing.ts";
import type { Vec3 } from "../geometry/vector.ts";
import type { Registry } from "../scene/Registry.ts";
import { Cell, KeyedCell } from "../state/cell.ts";
import { DEFAULT_VIEW } from "./camera/framing.ts";
import { Viewpoint } from "./camera/Viewpoint.ts";
import type { Finding } from "./readout/finding.ts";

/** Marks about a pair of shapes, whose colours the tones "a" and "b" take. */
export interface PairMarks {
  readonly between: readonly [string, string];
  readonly marks: readonly Mark[];
  /** Points beside the shapes that the camera must show. */
  readonly aside?: readonly Vec3[];
  /** Typesets a label's maths. It comes with the steps, so that a figure without them bundles no typesetter. */
  readonly captionOf: (mark: Mark) => LabelText | undefined;
  /** The language of their labels. */
  readonly lang?: string;
}

/** A parallel projection that looks along `direction`. */
export interface Sightline {
  readonly direction: Vec3;
  readonly target: Vec3;
}

/** What a figure's canvas and its DOM parts tell each other. */
export class FigureState {
  readonly viewpoint = new Viewpoint();
  /** DOM content that components inside the canvas show beside it. */
  readonly panels = new KeyedCell<ReactNode>();
  /** Marks of the current steps. They replace the figure's own contact marks for their pair. */
  readonly stepMarks = new KeyedCell<PairMarks>();
  /** What a `<Sweep>` finds. It takes the place of the readout and the marks of shapes at rest. */
  readonly findings = new KeyedCell<(registry: Registry) => Finding | null>();
  /** While set, the camera swings to it; cleared, the camera swings back. */
  readonly sightline = new Cell<Sightline | null>(null);
  /** From the scene towards where the camera starts: steps lay their marks out to suit it. */
  readonly eye = new Cell<Vec3>(DEFAULT_VIEW);
  /** What the camera shows from there. */
  readonly frame = new Cell<Frame | undefined>(undefined);
  /** Whether the children are in the canvas yet. */
  readonly mounted = new Cell(false);
  /** Counts the reader's presses of Reset. */
  readonly resets = new Cell(0);
}

export const FigureContext = createContext<FigureState | null>(null);

export function useFigure(component: string): FigureState {
  const figure = useContext(FigureContext);
  if (!figure) throw new Error(`<${component}> must be inside a <Figure>.`);
  return figure;
}
