import type { Matrix4 } from "three";
import type { Shape } from "../geometry/shapes.ts";
import type { Vec3 } from "../geometry/vector.ts";
import type { Locale } from "../messages/locale.ts";

/** A shape's fields, under any of the names that its constructor takes. */
export type Fields = Readonly<Record<string, number | readonly number[] | readonly Vec3[]>>;

/** How a figure's controls edit a draggable shape. Fields are in its parent's space. */
export interface Editor {
  readonly fields: Fields;
  readonly shape: Shape;
  /** One step of a gesture. Returns whether it changed anything, and throws if the result is no valid shape. */
  change(patch: Fields): boolean;
  finish(): void;
}

/** A mounted shape, as the registry's subscribers see it. It changes in place, so copy what you keep. */
export interface Member {
  readonly id: string;
  /** What a sentence calls it. */
  readonly name: string;
  /** The text beside it. */
  readonly label: string | undefined;
  /** The set that `<Messages>` gives it, for its name and its handles. */
  readonly messages: Locale;
  /** A CSS colour. */
  readonly color: string;
  /** In world space; `null` while its fields are wrong. It is the same object until it moves. */
  readonly world: Shape | null;
  /** What is shown and tested: `world`, which a flat figure lays in its plane. */
  readonly shape: Shape | null;
  /** That plane's normal. */
  readonly flat: Vec3 | null;
  readonly passive: boolean;
  readonly body: string | undefined;
  /** False under an invisible parent. */
  readonly shown: boolean;
  /** `null` unless the reader may edit it. */
  readonly editor: Editor | null;
  readonly parentMatrix: Matrix4;
}

/** A member, with the calls that its registry makes to it. */
export interface Registrant extends Member {
  /** Another shape has given up the id that they both asked for. */
  takeOver(): void;
  reset(): void;
}
