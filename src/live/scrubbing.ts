// A number in the code is dragged sideways, or stepped by keys, as a <Scrub> is.
import { syntaxTree } from "@codemirror/language";
import { Prec, type EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { STEP_PIXELS } from "../controls/range.ts";
import { inGesture } from "../editor/codeMirror.ts";
import { SHIFT_STEPS } from "../interaction/keyboardEdit.ts";
import { tidySum } from "../interaction/spelling.ts";

interface Digits {
  readonly from: number;
  readonly to: number;
  /** Its text so many steps on. */
  readonly after: (steps: number) => string;
}

const WHOLE_PROPS = /^(height|steps?|indices)=/;

/** The number at a place, with its sign. Its last digit is what steps, and a whole number steps by 0.1. */
function numberAt(state: EditorState, place: number): Digits | undefined {
  const node = ([1, -1] as const)
    .map((side) => syntaxTree(state).resolveInner(place, side))
    .find(({ name }) => name === "Number");
  if (!node) return undefined;
  const isSigned = node.parent?.name === "UnaryExpression" && node.parent.from === node.from - 1;
  const from = isSigned ? node.from - 1 : node.from;
  const text = state.sliceDoc(from, node.to);
  const [, digits, fraction = "", exponent = ""] = /^([+-]?\d*(?:\.(\d*))?)(e[+-]?\d+)?$/i.exec(text) ?? [];
  if (!digits) return undefined;
  let attribute = node.parent;
  while (attribute && attribute.name !== "JSXAttribute") attribute = attribute.parent;
  const isWhole = attribute && WHOLE_PROPS.test(state.sliceDoc(attribute.from, attribute.from + 8));
  const decimals = Math.min(fraction.length, 20) || (isWhole ? 0 : 1);
  // Or 2-1 would come to read 2--1.
  const space = (value: number): string => (value < 0 && state.sliceDoc(from - 1, from) === "-" ? " " : "");
  function after(steps: number): string {
    const value = tidySum(Number(digits), steps / 10 ** decimals);
    return steps === 0 ? text : space(value) + value.toFixed(decimals) + exponent;
  }
  return { from, to: node.to, after };
}

const step =
  (steps: number) =>
  (view: EditorView): boolean => {
    const number = numberAt(view.state, view.state.selection.main.head);
    if (!number) return false;
    const { from, to } = number;
    const insert = number.after(steps);
    view.dispatch({ changes: { from, to, insert }, selection: { anchor: from + insert.length } });
    view.dispatch({ effects: EditorView.announce.of(insert) });
    return true;
  };

function press(down: PointerEvent, view: EditorView): void {
  const digits = (down.target as Element).closest(".tok-number");
  const number = digits && down.button === 0 && !down.shiftKey && numberAt(view.state, view.posAtDOM(digits));
  if (!number) return;
  const { from, after } = number;
  const [gesture, stop] = [Date.now(), new AbortController()];
  const options = { signal: stop.signal, capture: true };
  let text = after(0);
  let hasMoved = false;
  function move({ clientX }: PointerEvent): void {
    const insert = after(Math.trunc((clientX - down.clientX) / STEP_PIXELS));
    if (insert === text) return;
    view.dispatch({
      changes: { from, to: from + text.length, insert },
      selection: { anchor: from + insert.length },
      annotations: inGesture(gesture, !hasMoved),
    });
    [text, hasMoved] = [insert, true];
  }
  const page = view.dom.ownerDocument;
  page.addEventListener("pointermove", move, options);
  // A click still places the caret, but this drag selects nothing.
  page.addEventListener("mousemove", (event) => event.stopPropagation(), options);
  for (const type of ["pointerup", "pointercancel"]) page.addEventListener(type, () => stop.abort(), options);
}

export const scrubbing: Extension = [
  EditorView.domEventHandlers({ pointerdown: press }),
  Prec.high(
    keymap.of([
      { key: "Alt-ArrowUp", run: step(1), shift: step(SHIFT_STEPS) },
      { key: "Alt-ArrowDown", run: step(-1), shift: step(-SHIFT_STEPS) },
    ]),
  ),
];
