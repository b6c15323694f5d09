import type { Kind, Quaternion, ShapeOf } from "./shapes.ts";
import type { Vec3 } from "./vector.ts";

/**
 * What a field can mean, and the value that it then holds. Whatever reads, moves, compares or shows a
 * shape's fields has one case for each of these, and none for each kind.
 */
export interface FieldValues {
  position: Vec3;
  /** A position that defaults to the origin. */
  center: Vec3;
  direction: Vec3;
  normal: Vec3;
  /** A signed distance from the origin, along the shape's normal. */
  offset: number;
  radius: number;
  halfSize: Vec3;
  /** A shape with a turn also keeps the `axes` that follow from it. */
  turn: Quaternion;
  /** A shape with these also keeps the `surface` of their hull. */
  points: readonly Vec3[];
  vertices: readonly number[];
  indices: readonly number[];
}

export type FieldType = keyof FieldValues;

type TypeHolding<V> = { [T in FieldType]: V extends FieldValues[T] ? T : never }[FieldType];
type Row<S> = { readonly [F in Exclude<keyof S, "kind" | "axes" | "surface">]: TypeHolding<S[F]> };

/** Each kind's fields, in order. The compiler holds every row to its shape's interface. */
export const FIELDS = {
  point: { position: "position" },
  segment: { start: "position", end: "position" },
  ray: { origin: "position", direction: "direction" },
  plane: { normal: "normal", distance: "offset" },
  triangle: { a: "position", b: "position", c: "position" },
  sphere: { center: "center", radius: "radius" },
  capsule: { start: "position", end: "position", radius: "radius" },
  aabb: { center: "center", halfSize: "halfSize" },
  obb: { center: "center", halfSize: "halfSize", quaternion: "turn" },
  hull: { points: "points", position: "center", quaternion: "turn" },
  triangleMesh: { vertices: "vertices", indices: "indices", position: "center", quaternion: "turn" },
} as const satisfies { readonly [K in Kind]: Row<ShapeOf<K>> };

export const ALL_KINDS = Object.keys(FIELDS) as readonly Kind[];

/** The kinds that exercises, the search and the playground take. */
export const CONVEX_KINDS = ALL_KINDS.filter((kind) => kind !== "triangleMesh");

export const byKind = <V>(valueOf: (kind: Kind) => V): Readonly<Record<Kind, V>> =>
  Object.fromEntries(ALL_KINDS.map((kind) => [kind, valueOf(kind)])) as Record<Kind, V>;

export interface Field {
  readonly name: string;
  readonly type: FieldType;
}

/** The rows of `FIELDS` as lists, to loop over. */
export const FIELD_LISTS = byKind((kind): readonly Field[] =>
  Object.entries<FieldType>(FIELDS[kind]).map(([name, type]) => ({ name, type })),
);

/** A shape's fields, for code that has their names only at run time. */
export type FieldRecord = Readonly<Record<string, unknown>>;

export const fieldOf = (shape: object, name: string): unknown => (shape as FieldRecord)[name];

/** The `"angles"` are Euler's, and stand for a turn. */
export type InputType = FieldType | "angles";

/** A list may be long. It lies in the shape's own frame, so a shape that moves keeps the very same list. */
export const isList = (type: InputType | undefined): boolean =>
  type === "points" || type === "vertices" || type === "indices";

export const canTurn = (kind: Kind): boolean => "quaternion" in FIELDS[kind];

/** What each constructor takes: its kind's fields, and the other ways to give them. */
export const INPUTS = byKind((kind): Readonly<Record<string, InputType>> => ({
  ...FIELDS[kind],
  ...(kind === "aabb" && { min: "position", max: "position" }),
  ...(canTurn(kind) && { rotation: "angles" }),
}));
