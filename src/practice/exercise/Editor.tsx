"use client";
import { useEffect, useId, useLayoutEffect, useRef, useState, type ReactNode } from "react";
import { Say, useMessages } from "../../messages/useMessages.tsx";
import type { CodeMirror } from "./codeMirror.ts";
import { EXERCISE } from "./words.ts";

interface EditorProps {
  code: string;
  title: string;
  faultyLine: number | undefined;
  onEdit: (code: string) => void;
  onRun: () => void;
}

/** CodeMirror. Until that has loaded, or if it cannot, a plain text area does the job. */
export function Editor(props: EditorProps): ReactNode {
  const { code, title, faultyLine, onEdit } = props;
  const words = useMessages(EXERCISE).editor;
  const label = words.label.text({ title });
  const { lang = "" } = words.label.language;
  const host = useRef<HTMLDivElement>(null);
  const keysId = useId();
  const [editor, setEditor] = useState<CodeMirror>();
  const latest = useRef(props);
  useLayoutEffect(() => {
    latest.current = props;
  });

  useEffect(() => {
    let created: CodeMirror | undefined;
    let isWanted = true;
    import("./codeMirror.ts").then(
      ({ createCodeMirror }) => {
        if (!isWanted) return;
        const parent = host.current!;
        const hadFocus = parent.parentElement!.matches(":focus-within");
        created = createCodeMirror({
          parent,
          code: latest.current.code,
          onEdit: (next) => latest.current.onEdit(next),
          onRun: () => latest.current.onRun(),
        });
        if (hadFocus) created.focus();
        setEditor(created);
      },
      () => {},
    );
    return () => {
      isWanted = false;
      created?.destroy();
    };
  }, []);

  useLayoutEffect(
    () => editor?.setAttributes({ "aria-label": label, "aria-describedby": keysId, lang }),
    [editor, label, keysId, lang],
  );
  useLayoutEffect(() => editor?.setCode(code), [editor, code]);
  useLayoutEffect(() => editor?.markLine(faultyLine), [editor, faultyLine]);

  return (
    <div className="tangency-editor">
      <div ref={host} dir="ltr" />
      {!editor && (
        <textarea
          {...words.label.label({ title })}
          dir="ltr"
          value={code}
          spellCheck={false}
          onChange={(event) => onEdit(event.target.value)}
        />
      )}
      <div id={keysId} className="tangency-editor-keys">
        <Say message={editor ? words.keys : words.languages} />
      </div>
    </div>
  );
}
