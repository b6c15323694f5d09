import type { Quaternion } from "three";
import type { Vec3 } from "../geometry/vector.ts";
import type { Fields } from "../scene/member.ts";
import type { EditingWords } from "./words.ts";

interface HandleBase {
  readonly name: string;
  /** The message that says what it does. */
  readonly verb: keyof EditingWords["handles"];
  /** The corner or the axis that the message names. */
  readonly part?: string;
  readonly at: Vec3;
}

/** A place to take hold of a shape, in its parent's space, and the edit that moving it makes. */
export type Handle =
  | (HandleBase & { readonly motion: "free"; shift(by: Vec3): Fields })
  | (HandleBase & { readonly motion: "slide"; readonly axis: Vec3; slide(by: number): Fields })
  | (HandleBase & {
      readonly motion: "turn";
      readonly pivot: Vec3;
      readonly arrow?: true;
      turn(by: Quaternion): Fields;
    });
