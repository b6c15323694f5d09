// Loaded on demand by Editor.tsx. Only code that loads with it may import more than its types.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import {
  Annotation,
  Compartment,
  StateEffect,
  StateField,
  Transaction,
  type Extension,
} from "@codemirror/state";
import {
  Decoration,
  EditorView,
  keymap,
  lineNumbers,
  runScopeHandlers,
  type DecorationSet,
} from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** A line, counted from 1, or a stretch of characters. */
export type Fault = number | { readonly start: number; readonly end: number };

export interface CodeMirrorOptions {
  readonly parent: HTMLElement;
  readonly code: string;
  readonly language: Extension | undefined;
  readonly selection: { readonly anchor: number; readonly head: number } | undefined;
  readonly onEdit: (code: string) => void;
  readonly onRun: () => void;
}

export interface CodeMirror {
  /** Replaces the text as one step that the reader can undo, or as more of the step that `gesture` began. */
  setCode(code: string, gesture?: number): void;
  setAttributes(attributes: Record<string, string>): void;
  mark(fault: Fault | undefined): void;
  /** Takes the keys for undo and redo, though they were pressed somewhere else. */
  undoByKey(event: KeyboardEvent): void;
  focus(): void;
  destroy(): void;
}

/** Marks a change that came from outside, and so is no edit. */
const given = Annotation.define<true>();
const attributesSlot = new Compartment();
const mark = StateEffect.define<Fault | undefined>();
const faults = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const effect = effects.find((candidate) => candidate.is(mark));
    if (!effect) return docChanged ? Decoration.none : marks;
    const fault = effect.value;
    if (typeof fault === "number" && fault <= newDoc.lines)
      return Decoration.set(
        Decoration.line({ class: "tangency-faulty-line" }).range(newDoc.line(fault).from),
      );
    if (typeof fault === "object" && fault.start < fault.end && fault.end <= newDoc.length)
      return Decoration.set(Decoration.mark({ class: "tangency-faulty-text" }).range(fault.start, fault.end));
    return Decoration.none;
  },
  provide: (field) => EditorView.decorations.from(field),
});

const continues = Annotation.define<true>();

/** Makes all the changes of a drag one step to undo, however slow it is. `began` is its time. */
export const inGesture = (began: number, isFirst: boolean): Annotation<unknown>[] => [
  Transaction.time.of(began),
  isFirst ? isolateHistory.of("before") : continues.of(true),
];

/** The one stretch in which two texts differ. To replace just that keeps the caret and the scroll. */
function difference(old: string, next: string): { from: number; to: number; insert: string } {
  const most = Math.min(old.length, next.length);
  let [from, tail] = [0, 0];
  while (from < most && old[from] === next[from]) from++;
  while (from + tail < most && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, insert: next.slice(from, next.length - tail) };
}

export function createCodeMirror({
  parent,
  code,
  language,
  selection,
  onEdit,
  onRun,
}: CodeMirrorOptions): CodeMirror {
  const run = (): boolean => {
    onRun();
    return true;
  };
  const view = new EditorView({
    parent,
    doc: code,
    selection,
    extensions: [
      lineNumbers(),
      history({ joinToEvent: (change, isAdjacent) => isAdjacent || change.annotation(continues) === true }),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      language ?? javascript({ typescript: true }),
      syntaxHighlighting(classHighlighter),
      faults,
      keymap.of(historyKeymap.map((binding) => ({ ...binding, scope: "outside" }))),
      keymap.of([
        { key: "Mod-Enter", run },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
        indentWithTab,
      ]),
      EditorView.lineWrapping,
      attributesSlot.of([]),
      EditorView.updateListener.of(({ transactions, state }) => {
        if (transactions.some((change) => change.docChanged && !change.annotation(given)))
          onEdit(state.doc.toString());
      }),
    ],
  });
  let lastGesture: number | undefined;
  return {
    setCode(next, gesture) {
      const old = view.state.doc.toString();
      if (next === old) return;
      const step = gesture ? inGesture(gesture, gesture !== lastGesture) : [isolateHistory.of("full")];
      lastGesture = gesture;
      view.dispatch({ changes: difference(old, next), annotations: [...step, given.of(true)] });
    },
    setAttributes: (attributes) =>
      view.dispatch({
        effects: attributesSlot.reconfigure(
          EditorView.contentAttributes.of({ ...attributes, tabindex: "0" }),
        ),
      }),
    mark: (fault) => view.dispatch({ effects: mark.of(fault) }),
    undoByKey(event) {
      if (!(event.target instanceof HTMLInputElement) && runScopeHandlers(view, event, "outside"))
        event.preventDefault();
    },
    focus: () => view.focus(),
    destroy: () => view.destroy(),
  };
}
