import type { Shape } from "../geometry/shapes.ts";

/** A shape's fields, under any of the names that its constructor takes. */
export type Fields = Readonly<Record<string, number | readonly number[]>>;

/** How a figure's controls edit a draggable shape. Fields are in its parent's space. */
export interface Editor {
  readonly fields: Fields;
  readonly shape: Shape;
  /** One step of a gesture. Throws if the result is no valid shape. */
  change(patch: Fields): void;
  finish(): void;
}

/** What a shape component tells the registry about itself. */
export interface Member {
  readonly id: string;
  /** What a sentence calls it. */
  readonly name: string;
  /** A CSS colour. */
  readonly color: string;
  /** In world space; `null` while its props are wrong. */
  readonly shape: Shape | null;
  readonly passive: boolean;
  readonly body: string | undefined;
  readonly editor: Editor | null;
}

/** A mounted shape component, as the registry calls back to it. */
export interface Tenant {
  member: Member | null;
  enter(otherId: string): void;
  exit(otherId: string): void;
  /** It began or stopped intersecting, or came to own its id. */
  refresh(): void;
  reset(): void;
}
