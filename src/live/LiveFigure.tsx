"use client";
import { createElement, useRef, useState, type ReactNode } from "react";
import { Themed } from "../drawing/Themed.tsx";
import type { CodeMirror } from "../editor/codeMirror.ts";
import { Alert, asAlert, Boundary } from "../figure/Boundary.tsx";
import { CopyButton } from "../figure/explanation/CopyButton.tsx";
import { quote } from "../geometry/fields.ts";
import { useMessages } from "../messages/useMessages.tsx";
import type { Fields } from "../scene/member.ts";
import { CodePane } from "./CodePane.tsx";
import { readFigure } from "./read.ts";
import { rewrite, withAngles } from "./rewrite.ts";
import { Mistake, type Tag } from "./tag.ts";
import { VOCABULARY } from "./vocabulary.ts";
import { LIVE } from "./words.ts";

export interface LiveFigureProps {
  /** One `<Figure>`, whose props are literals and arithmetic. It is parsed, and never run. */
  code: string;
  /** Gets the code each time that the reader changes it, by typing or by a drag. */
  onChange?: (code: string) => void;
}

interface Draft {
  readonly code: string;
  /** The last figure that the code made. */
  readonly figure: Tag | undefined;
  readonly mistake?: Mistake;
  /** When the drag that wrote it began. */
  readonly gesture?: number;
}

function draftOf(text: string, last?: Draft, gesture?: number): Draft {
  // The editor counts places in text with these line ends.
  const code = text.replace(/\r\n?/g, "\n");
  const found = readFigure(code, (figure) => figure);
  return found instanceof Mistake
    ? { code, figure: last?.figure, mistake: found }
    : { code, figure: found, gesture };
}

function Live({ code: given, onChange }: LiveFigureProps): ReactNode {
  const words = useMessages(LIVE);
  const [draft, setDraft] = useState(() => draftOf(given));
  const [props, setProps] = useState({ given, original: given });
  const [resets, setResets] = useState(0);
  const editor = useRef<CodeMirror>(null);
  const drag = useRef<{ code: string; tag: Tag; began: number }>(null);

  if (given !== props.given) {
    // A parent that hands back what `onChange` gave it has set nothing new.
    const isEcho = given === draft.code;
    setProps({ given, original: isEcho ? props.original : given });
    if (!isEcho) setDraft(draftOf(given, draft));
  }

  function edit(code: string, gesture?: number): void {
    const next = draftOf(code, draft, gesture);
    setDraft(next);
    if (next.code !== draft.code) onChange?.(next.code);
  }

  function elementOf(tag: Tag, key: number): ReactNode {
    const { Component, kind } = VOCABULARY.get(tag.name)!;
    if (!kind) return createElement(Component, { key, ...tag.props }, ...tag.children.map(elementOf));
    // A drag rewrites the code that it began with, so what it brings back to its place is spelt as before.
    function follow(fields: Fields): void {
      drag.current ??= { code: draft.code, tag, began: Date.now() };
      edit(rewrite(drag.current.code, [[drag.current.tag, fields]]), drag.current.began);
    }
    const release = (): void => void (drag.current = null);
    // Code with a mistake in it has no sure place for a drag's numbers.
    const draggable = Boolean(tag.props.draggable) && !draft.mistake;
    return (
      <Component
        key={key}
        {...withAngles(kind, tag.props)}
        draggable={draggable}
        controlled
        onChange={follow}
        onChangeEnd={release}
      />
    );
  }

  function type(code: string): void {
    drag.current = null;
    edit(code);
  }

  function reset(): void {
    type(props.original);
    setResets(resets + 1);
  }

  return (
    <Themed className="tangency-live" role="group" {...words.name.label()}>
      <div className="tangency-live-body">
        <div role="presentation" onKeyDown={({ nativeEvent }) => editor.current?.undoByKey(nativeEvent)}>
          <Boundary fallback={asAlert}>{draft.figure && elementOf(draft.figure, resets)}</Boundary>
        </div>
        <div className="tangency-live-code">
          <CodePane
            ref={editor}
            code={draft.code}
            gesture={draft.gesture}
            mistake={draft.mistake}
            onEdit={type}
          />
          <div className="tangency-live-buttons">
            <button type="button" className="tangency-button" {...words.reset.language} onClick={reset}>
              {words.reset.text()}
            </button>
            <CopyButton text={draft.code} />
          </div>
        </div>
      </div>
    </Themed>
  );
}

/** A figure beside its JSX. Typing changes the figure, and a drag rewrites just those numbers in the text. */
export function LiveFigure(props: LiveFigureProps): ReactNode {
  if (typeof props.code === "string") return <Live {...props} />;
  return <Alert alone message={`<LiveFigure>: code must be text, but is ${quote(props.code)}.`} />;
}
