"use client";
import { useEffect, useId, useLayoutEffect, useRef, useState, type ReactNode } from "react";
import type { CodeMirror } from "./codeMirror.ts";

interface EditorProps {
  code: string;
  label: string;
  faultyLine: number | undefined;
  onEdit: (code: string) => void;
  onRun: () => void;
}

/** CodeMirror. Until that has loaded, or if it cannot, a plain text area does the job. */
export function Editor(props: EditorProps): ReactNode {
  const { code, label, faultyLine, onEdit } = props;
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
          attributes: { "aria-label": label, "aria-describedby": keysId },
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
  }, [label, keysId]);

  useLayoutEffect(() => editor?.setCode(code), [editor, code]);
  useLayoutEffect(() => editor?.markLine(faultyLine), [editor, faultyLine]);

  return (
    <div className="tangency-editor">
      <div ref={host} />
      {!editor && (
        <textarea
          aria-label={label}
          value={code}
          spellCheck={false}
          onChange={(event) => onEdit(event.target.value)}
        />
      )}
      <div id={keysId} className="tangency-editor-keys">
        JavaScript{editor && " · Ctrl or ⌘ + Enter runs · Esc then Tab leaves the editor"}
      </div>
    </div>
  );
}
