import type { Vec3 } from "../geometry/vector.ts";
import type { FaceForm, LineForm } from "./forms.ts";
import type { LabelSpot } from "./labelLayout.ts";
import type { Placement } from "./placements.ts";
import type { Projection } from "./Projection.ts";
import type { RoundedBox } from "./solids.ts";

/** A ball in world space. */
export interface Region {
  readonly center: Vec3;
  readonly radius: number;
}

/** A piece of a line of text. */
export interface Run {
  readonly text: string;
  readonly italic?: boolean;
  readonly bold?: boolean;
  readonly overline?: boolean;
  /** How far it is raised, in ems, as a superscript is. One that is raised or lowered is smaller too. */
  readonly rise?: number;
}

export interface Typesetter {
  /** Fills an element, and resolves to what went wrong, or `null`. */
  typeset(element: Element, tex: string): Promise<string | null>;
  /** The maths as one line of text; `null` while the typesetter is loading. Throws if the TeX is bad. */
  runsOf(tex: string): Run[] | null;
}

/** Maths brings its typesetter, so that a figure with none does not bundle one. */
export interface Maths {
  readonly tex: string;
  readonly typesetter: Typesetter;
}

/** Plain text, text that keeps in the background, or maths. */
export type LabelText = string | { readonly text: string; readonly quiet: true } | Maths;

interface Style {
  readonly color: string;
  readonly opacity?: number;
  /** How far out, from 0 to 1, it starts to fade away. */
  readonly fadeFrom?: number;
}

export interface FaceStyle extends Style {
  /**
   * An "opaque" face hides what is behind it, a "body" makes the edges behind it fainter, and a "sheet" does
   * neither. Marks and pins are drawn over everything.
   */
  readonly layer: "opaque" | "ground" | "body" | "sheet" | "markFace" | "pin";
  /** A "rimmed" face also darkens as it turns edge-on, which gives a smooth surface a silhouette. */
  readonly shaded?: boolean | "rimmed";
  /** The width in pixels of a round form's silhouette. */
  readonly outline?: number;
  /** Lines across a disc: how many cells to its radius, and how strong. */
  readonly grid?: { readonly cells: number; readonly opacity: number };
  /** The solids inside which this face lights up. */
  readonly overlaps?: readonly RoundedBox[];
  /** Keeps the form this many pixels in size, however far away it is. */
  readonly pixels?: number;
}

export interface StrokeStyle extends Style {
  readonly layer: "ground" | "edge" | "mark";
  readonly width: number;
  readonly dashes?: number;
  /** The share of its opacity that an edge keeps behind a face. None by default. */
  readonly behind?: number;
}

/** All that a drawing may do. Everything is in world space, and is painted afresh in each frame. */
export interface Painter {
  /** Where the action is: planes and rays fade out beyond it. */
  readonly region: Region;
  readonly view: Projection;
  /** In a flat figure, the unit normal of its plane. */
  readonly flat: Vec3 | null;
  face(form: FaceForm, placement: Placement, style: FaceStyle): void;
  stroke(form: LineForm, placement: Placement, style: StrokeStyle): void;
  label(text: LabelText | undefined, color: string, spot: LabelSpot, lang?: string): void;
  /** Has labels keep off this line where they can. */
  keepClear(start: Vec3, end: Vec3): void;
  /** Has a camera that frames the scene show this ball. */
  landmark(center: Vec3, radius?: number): void;
}
