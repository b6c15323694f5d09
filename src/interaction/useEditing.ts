import { useCallback, useLayoutEffect, useMemo, useRef, useState } from "react";
import { messageOf } from "../drawing/problems.ts";
import { makeShape } from "../geometry/construct.ts";
import type { Kind, Shape } from "../geometry/shapes.ts";
import type { Editor, Fields } from "../scene/member.ts";
import { sameData } from "../scene/sameData.ts";
import { applyPatch, fieldsAsGiven } from "./spelling.ts";

type Given = Readonly<Record<string, unknown>>;

export interface EditingProps {
  readonly controlled?: boolean;
  readonly constrain?: (fields: Fields) => Partial<Fields>;
  readonly onChange?: (fields: Fields) => void;
  readonly onChangeEnd?: (fields: Fields) => void;
}

export interface Editing {
  /** The shape in its parent's space and the way to change it, or else what is wrong with the props. */
  readonly editor: Editor | string;
  readonly reset: () => void;
}

const NO_EDITS: Given = {};

function tryShape(kind: Kind, fields: Given): Shape | string {
  try {
    return makeShape(kind, fields);
  } catch (error) {
    return messageOf(error);
  }
}

/** A shape's props with the reader's edits on top. `given` must keep its identity while its data does. */
export function useEditing(kind: Kind, given: Given, props: EditingProps): Editing {
  const [state, setState] = useState({ given, edits: NO_EDITS });
  if (state.given !== given) {
    // A prop that changes overrides just its own field.
    const kept = Object.entries(state.edits).filter(([name]) => sameData(state.given[name], given[name]));
    setState({ given, edits: kept.length > 0 ? Object.fromEntries(kept) : NO_EDITS });
  }
  const edits = props.controlled ? NO_EDITS : state.edits;

  const latest = useRef(props);
  useLayoutEffect(() => void (latest.current = props));
  // The last fields of the gesture under way, if it has changed anything.
  const pending = useRef<Fields>(null);

  const editor = useMemo((): Editor | string => {
    const shape = tryShape(kind, { ...given, ...edits });
    if (typeof shape === "string") return shape;
    const fields = fieldsAsGiven(shape, { ...given, ...edits });
    return {
      shape,
      fields,
      change(patch) {
        const { constrain, controlled, onChange } = latest.current;
        const wanted = applyPatch(shape, fields, patch);
        const next = { ...wanted, ...constrain?.(wanted) } as Fields;
        makeShape(kind, next);
        if (sameData(next, pending.current ?? fields)) return;
        pending.current = next;
        if (!controlled) setState((last) => ({ ...last, edits: next }));
        onChange?.(next);
      },
      finish() {
        const last = pending.current;
        pending.current = null;
        if (last) latest.current.onChangeEnd?.(last);
      },
    };
  }, [kind, given, edits]);

  const reset = useCallback(() => {
    if (edits === NO_EDITS) return;
    setState({ given, edits: NO_EDITS });
    // Whoever mirrors the shape through its events must hear of this move too.
    const shape = tryShape(kind, given);
    if (typeof shape === "string") return;
    latest.current.onChange?.(fieldsAsGiven(shape, given));
    latest.current.onChangeEnd?.(fieldsAsGiven(shape, given));
  }, [kind, given, edits]);

  return { editor, reset };
}
