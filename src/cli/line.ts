// A scene as a line of numbers: each shape's fields in order, with a turn given as its three axes.
import { FIELD_LISTS, fieldOf } from "../geometry/kinds.ts";
import type { ConvexKind, ConvexShape } from "../geometry/shapes.ts";
import type { Vec3 } from "../geometry/vector.ts";
import type { SearchedType } from "../practice/search/edit.ts";
import type { Pair } from "../practice/search/scene.ts";

interface Column {
  readonly name: string;
  /** How many numbers it has; `null` for a list, whose count comes before it. */
  readonly width: number | null;
  readonly read: (shape: ConvexShape) => number | readonly number[];
}

const ofWidth =
  (width: number) =>
  (name: string): Column[] => [{ name, width, read: (shape) => fieldOf(shape, name) as number | Vec3 }];

const COLUMNS: Readonly<Record<SearchedType, (name: string) => Column[]>> = {
  position: ofWidth(3),
  center: ofWidth(3),
  direction: ofWidth(3),
  normal: ofWidth(3),
  halfSize: ofWidth(3),
  offset: ofWidth(1),
  radius: ofWidth(1),
  points: (name) => [
    { name: `${name}.length`, width: 1, read: (shape) => (fieldOf(shape, name) as Vec3[]).length },
    { name, width: null, read: (shape) => (fieldOf(shape, name) as Vec3[]).flat() },
  ],
  turn: () =>
    [0, 1, 2].map((i) => ({
      name: `axes[${i}]`,
      width: 3,
      read: (shape) => (fieldOf(shape, "axes") as Vec3[])[i]!,
    })),
};

export const columnsOf = (kind: ConvexKind): Column[] =>
  FIELD_LISTS[kind].flatMap(({ name, type }) => COLUMNS[type as SearchedType](name));

export const lineOf = (pair: Pair, move: readonly number[] = []): string =>
  [...pair.flatMap((shape) => columnsOf(shape.kind).flatMap(({ read }) => read(shape))), ...move].join(" ");
