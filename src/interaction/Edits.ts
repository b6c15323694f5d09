import type { FieldRecord } from "../geometry/kinds.ts";
import { makeShape } from "../geometry/makeShape.ts";
import type { Shape } from "../geometry/shapes.ts";
import type { Editor, Fields } from "../scene/member.ts";
import { sameData } from "../state/sameData.ts";
import { applyPatch, fieldsAsGiven } from "./spelling.ts";

export interface EditingProps {
  readonly controlled?: boolean;
  readonly constrain?: (fields: Fields) => Partial<Fields>;
  readonly onChange?: (fields: Fields) => void;
  readonly onChangeEnd?: (fields: Fields) => void;
}

export interface Editable {
  readonly props: EditingProps;
  /** Lays the edits over its props again. */
  rebuild(): void;
}

/** What the reader has changed of one shape, and the gesture under way. */
export class Edits {
  readonly #owner: Editable;
  #kept: FieldRecord | null = null;
  /** The last fields of the gesture under way, if it has changed anything. */
  #pending: Fields | null = null;

  constructor(owner: Editable) {
    this.#owner = owner;
  }

  get underWay(): boolean {
    return this.#pending !== null;
  }

  over(given: FieldRecord): FieldRecord {
    return this.#kept && !this.#owner.props.controlled ? { ...given, ...this.#kept } : given;
  }

  /** A prop that changes overrides just its own field. */
  yieldTo(given: FieldRecord, before: FieldRecord): void {
    const kept = Object.entries(this.#kept ?? {}).filter(([name]) => sameData(before[name], given[name]));
    this.#kept = kept.length > 0 ? Object.fromEntries(kept) : null;
  }

  /** `shape` is what `given` and these edits make. */
  editorFor(shape: Shape, given: FieldRecord): Editor {
    const fields = fieldsAsGiven(shape, this.over(given));
    return {
      shape,
      fields,
      change: (patch) => {
        const { constrain, controlled, onChange } = this.#owner.props;
        const wanted = applyPatch(shape, fields, patch);
        const next = { ...wanted, ...constrain?.(wanted) } as Fields;
        makeShape(shape.kind, { ...given, ...next });
        if (sameData(next, this.#pending ?? fields)) return false;
        // First, so that a handler that throws does refuse the change.
        onChange?.(next);
        this.#pending = next;
        if (controlled) return true;
        this.#kept = next;
        this.#owner.rebuild();
        return true;
      },
      finish: () => {
        const last = this.#pending;
        this.#pending = null;
        if (last) this.#owner.props.onChangeEnd?.(last);
      },
    };
  }

  /** Returns whether there was an edit to undo. */
  undo(): boolean {
    if (!this.#kept || this.#owner.props.controlled) return false;
    this.#kept = null;
    this.#owner.rebuild();
    return true;
  }
}
