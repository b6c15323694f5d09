import type { Mark } from "../../explain/marks.ts";
import type { ConvexKind } from "../../geometry/shapes.ts";
import type { Vec3 } from "../../geometry/vector.ts";
import type { Locale } from "../../messages/locale.ts";
import { translate } from "../../messages/section.ts";
import type { Fields } from "../../scene/member.ts";
import { SHAPES } from "../../shapes/names.ts";
import type { TraceStep } from "../answers/drawing.ts";
import { PLAYGROUND, type Words } from "./words.ts";

export const MOST_SHAPES = 2000;

/** Above this many shapes, handles on all of them would hide the picture and slow each frame. */
const MOST_WITH_HANDLES = 30;

export interface SceneShape {
  readonly id: string;
  readonly kind: ConvexKind;
  readonly label?: string;
  readonly color?: string;
  /** Valid for the kind's constructor, and kept digit for digit as they were given. */
  readonly fields: Fields;
}

/** How a scene is looked at. */
export interface View {
  readonly camera?: { readonly position: Vec3; readonly target: Vec3 };
  /** The explanation's step, counted from 1. */
  readonly step?: number;
  /** Where its steps draw the origin of A − B. */
  readonly anchor?: Vec3;
}

/** All that a playground saves and shares. */
export interface SavedScene extends View {
  readonly description?: string;
  readonly shapes: readonly SceneShape[];
  /** The ids of the pair whose steps are shown. */
  readonly explain?: readonly [string, string];
  /** Drawn over the shapes. */
  readonly marks?: readonly Mark[];
  /** Steps to go through, each with more marks. */
  readonly trace?: readonly TraceStep[];
}

export const isCrowded = ({ shapes }: SavedScene): boolean => shapes.length > MOST_WITH_HANDLES;

export const countOf = ({ shapes: { length } }: SavedScene, words: Words): string =>
  words.shapes.text({ count: length, number: length.toLocaleString("en") });

export const nameOf = ({ id, label }: SceneShape): string => label ?? id;

/** The author's description, or else one that lists what is there. */
export function descriptionOf(scene: SavedScene, set?: Locale): string {
  const [words, nouns] = [translate(PLAYGROUND, set), translate(SHAPES, set)];
  const kinds = [...new Set(scene.shapes.map(({ kind }) => nouns[kind].text()))].join(", ");
  return (
    scene.description ??
    (kinds ? words.sceneOf : words.emptyScene).text({ shapes: countOf(scene, words), kinds })
  );
}

export function withChange(scene: SavedScene, id: string, change: Partial<SceneShape>): SavedScene {
  return {
    ...scene,
    shapes: scene.shapes.map((shape) => (shape.id === id ? { ...shape, ...change } : shape)),
  };
}

/** A step belongs to the pair that it was saved with. */
export const withPair = (scene: SavedScene, explain: SavedScene["explain"]): SavedScene => ({
  ...scene,
  explain,
  step: undefined,
  anchor: undefined,
});

export function without(scene: SavedScene, id: string): SavedScene {
  const rest = { ...scene, shapes: scene.shapes.filter((shape) => shape.id !== id) };
  return scene.explain?.includes(id) ? withPair(rest, undefined) : rest;
}

/** Returns a function that hands out ids such as `sphere-1`, none of them in `taken`. */
export function idMaker(taken: Iterable<unknown>): (kind: ConvexKind) => string {
  const used = new Set(taken);
  const counts = new Map<ConvexKind, number>();
  return (kind) => {
    let count = (counts.get(kind) ?? 0) + 1;
    while (used.has(`${kind}-${count}`)) count++;
    counts.set(kind, count);
    return `${kind}-${count}`;
  };
}

export const FIRST_SCENE: SavedScene = {
  shapes: [
    {
      id: "obb-1",
      kind: "obb",
      label: "A",
      fields: { center: [-1, 1, 0], halfSize: [1, 0.6, 0.7], rotation: [0, -0.3, 0.3] },
    },
    { id: "sphere-1", kind: "sphere", label: "B", fields: { center: [0.5, 1.4, 0.5], radius: 0.8 } },
    {
      id: "capsule-1",
      kind: "capsule",
      label: "C",
      fields: { start: [2.3, 0.5, 0], end: [2.8, 1.8, -0.4], radius: 0.4 },
    },
  ],
};
