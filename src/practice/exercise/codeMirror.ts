// Loaded on demand by Editor.tsx. Nothing else may import it, except for its types.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { Annotation, Compartment, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, type DecorationSet } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

export interface CodeMirrorOptions {
  readonly parent: HTMLElement;
  readonly code: string;
  readonly selection: { readonly anchor: number; readonly head: number } | undefined;
  readonly onEdit: (code: string) => void;
  readonly onRun: () => void;
}

export interface CodeMirror {
  /** Replaces the text as one step that the learner can undo. */
  setCode(code: string): void;
  setAttributes(attributes: Record<string, string>): void;
  markLine(line: number | undefined): void;
  focus(): void;
  destroy(): void;
}

/** Marks a change that came from outside, and so is no edit. */
const given = Annotation.define<true>();
const attributesSlot = new Compartment();
const mark = StateEffect.define<number | undefined>();
const faultyLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const effect = effects.find((candidate) => candidate.is(mark));
    if (!effect) return docChanged ? Decoration.none : marks;
    if (effect.value === undefined || effect.value > newDoc.lines) return Decoration.none;
    return Decoration.set(
      Decoration.line({ class: "tangency-faulty-line" }).range(newDoc.line(effect.value).from),
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

export function createCodeMirror({ parent, code, selection, onEdit, onRun }: CodeMirrorOptions): CodeMirror {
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
      history(),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      javascript({ typescript: true }),
      syntaxHighlighting(classHighlighter),
      faultyLine,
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
  return {
    setCode(insert) {
      if (insert === view.state.doc.toString()) return;
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert },
        annotations: [isolateHistory.of("full"), given.of(true)],
      });
    },
    setAttributes: (attributes) =>
      view.dispatch({
        effects: attributesSlot.reconfigure(
          EditorView.contentAttributes.of({ ...attributes, tabindex: "0" }),
        ),
      }),
    markLine: (line) => view.dispatch({ effects: mark.of(line) }),
    focus: () => view.focus(),
    destroy: () => view.destroy(),
  };
}
