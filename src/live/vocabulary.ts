// What the code may say: the tags, and the props of each.
import type { ElementType } from "react";
import { ALL_KINDS, FIELD_LISTS, INPUTS } from "../geometry/kinds.ts";
import type { Kind } from "../geometry/shapes.ts";
import {
  AABB,
  Angle,
  Arrow,
  Axes,
  Capsule,
  Dimension,
  Explanation,
  Figure,
  Hull,
  Label,
  Marks,
  OBB,
  Plane,
  Point,
  Polygon,
  Ray,
  Segment,
  Sphere,
  Sweep,
  Triangle,
  TriangleMesh,
} from "../index.ts";
import { TAGS } from "../shapes/names.ts";

export interface Word {
  readonly Component: ElementType;
  readonly kind?: Kind;
  /** The props that it is first written with. All but a shape must have them. */
  readonly needs: readonly string[];
  readonly takes: readonly string[];
}

/** The compiler holds the names to the component's props. */
const word = <P>(
  Component: (props: P) => unknown,
  needs: (keyof P & string)[],
  more: (keyof P & string)[],
): Word => ({
  Component: Component as ElementType,
  needs,
  takes: [...needs, ...more],
});

const SHAPES: Record<Kind, ElementType> = {
  point: Point,
  segment: Segment,
  ray: Ray,
  plane: Plane,
  triangle: Triangle,
  sphere: Sphere,
  capsule: Capsule,
  aabb: AABB,
  obb: OBB,
  hull: Hull,
  triangleMesh: TriangleMesh,
};

const shape = (kind: Kind): Word => ({
  Component: SHAPES[kind],
  kind,
  needs: FIELD_LISTS[kind].filter(({ type }) => type !== "turn").map(({ name }) => name),
  takes: [...Object.keys(INPUTS[kind]), "id", "label", "color", "draggable", "controlled", "passive", "body"],
});

const CAPTION = ["label", "tex", "color"] as const;

export const VOCABULARY: ReadonlyMap<string, Word> = new Map([
  [
    "Figure",
    word(
      Figure,
      [],
      [
        "description",
        "height",
        "camera",
        "plane",
        "steps",
        "shared",
        "panel",
        "reveal",
        "readout",
        "marks",
        "grid",
        "transition",
      ],
    ),
  ],
  ...ALL_KINDS.map((kind) => [TAGS[kind], shape(kind)] as const),
  ["Explanation", word(Explanation, ["between"], ["step", "codeLanguage"])],
  ["Sweep", word(Sweep, ["between", "move"], ["time", "steps", "step"])],
  ["Label", word(Label, ["position"], ["children", "tex", "color"])],
  ["Arrow", word(Arrow, ["start", "end"], ["dashed", ...CAPTION])],
  ["Polygon", word(Polygon, ["points"], [...CAPTION])],
  ["Angle", word(Angle, ["vertex", "from", "to"], [...CAPTION])],
  ["Dimension", word(Dimension, ["start", "end"], ["offset", ...CAPTION])],
  ["Axes", word(Axes, [], ["length", "color"])],
  ["Marks", word(Marks, ["marks"], [])],
  [
    "group",
    { Component: "group", needs: [], takes: ["position", "rotation", "quaternion", "scale", "visible"] },
  ],
]);
