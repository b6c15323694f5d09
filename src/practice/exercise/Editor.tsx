import { useEffect, useId, useLayoutEffect, useRef, useState, type ReactNode } from "react";
import { flushSync } from "react-dom";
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
  const standIn = useRef<HTMLTextAreaElement>(null);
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
        const inUse = standIn.current?.matches(":focus") ? standIn.current : undefined;
        created = createCodeMirror({
          parent: host.current!,
          code: latest.current.code,
          selection: inUse && { anchor: inUse.selectionStart, head: inUse.selectionEnd },
          onEdit: (next) => latest.current.onEdit(next),
          onRun: () => latest.current.onRun(),
        });
        // At once, or the editor would stand beside the text area, and take focus, without a name.
        flushSync(() => setEditor(created));
        if (inUse) created.focus();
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
          ref={standIn}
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
