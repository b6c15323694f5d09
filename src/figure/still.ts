import { createContext, type ComponentType, type ReactElement } from "react";
import type { FigureProps } from "./figureProps.ts";

/** An order for one picture of a figure, which is made with no page. See `svg/`. */
export interface Still {
  /** What a page would have shown as errors. */
  readonly problems: Set<{ readonly message: string }>;
  /** While the elements round a figure are rendered: it is given the figure. */
  readonly take?: (figure: ReactElement) => void;
  /** While the figure itself is mounted: it takes the place of all the figure's DOM. */
  readonly Body?: ComponentType<FigureProps & { problem: string | undefined }>;
  /** In place of the step that an explanation opens on. */
  readonly step?: number;
}

export const StillContext = createContext<Still | null>(null);
