import type { Edge } from "../geometry/triangle.ts";
import type { Vec3 } from "../geometry/vector.ts";
import type { FaceForm, LineForm } from "./forms.ts";
import type { LabelSpot } from "./labelLayout.ts";
import type { FaceStyle, LabelText, Painter, Region, StrokeStyle } from "./painter.ts";
import type { Placement } from "./placements.ts";
import type { Projection } from "./Projection.ts";

export interface Face {
  readonly form: FaceForm;
  readonly placement: Placement;
  readonly style: FaceStyle;
}

export interface Stroke {
  readonly form: LineForm;
  readonly placement: Placement;
  readonly style: StrokeStyle;
}

export interface Label {
  readonly text: LabelText;
  readonly color: string;
  readonly spot: LabelSpot;
  /** By default, the page's. */
  readonly lang?: string;
}

/** One frame of a figure, in world space. `batches/` paints it with WebGL, and `svg/` as vectors. */
export interface Picture {
  readonly view: Projection;
  /** In a flat figure, the unit normal of its plane. */
  readonly flat: Vec3 | null;
  readonly faces: Face[];
  readonly strokes: Stroke[];
  readonly labels: Label[];
  /** The lines that labels keep off where they can. */
  readonly clear: Edge[];
  /** What a camera that frames the scene must show. */
  readonly landmarks: Region[];
}

/** Past this many, a picture is all labels, and placing each against the rest would stall a drag. */
const MOST_LABELS = 200;

/** Takes down what `paint` draws. */
export function record(
  setting: Pick<Painter, "region" | "view" | "flat">,
  paint: (painter: Painter) => void,
): Picture {
  const { view, flat } = setting;
  const picture: Picture = { view, flat, faces: [], strokes: [], labels: [], clear: [], landmarks: [] };
  const { faces, strokes, labels, clear, landmarks } = picture;
  paint({
    ...setting,
    face: (form, placement, style) => faces.push({ form, placement, style }),
    stroke: (form, placement, style) => strokes.push({ form, placement, style }),
    label: (text, color, spot, lang) =>
      text && labels.length < MOST_LABELS && labels.push({ text, color, spot, lang }),
    keepClear: (start, end) => clear.push([start, end]),
    landmark: (center, radius = 0) => landmarks.push({ center, radius }),
  });
  return picture;
}
