import type { Extension } from "@codemirror/state";
import {
  useEffect,
  useId,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
  type ReactNode,
  type Ref,
} from "react";
import { flushSync } from "react-dom";
import type { Message } from "../messages/Message.ts";
import { Say } from "../messages/useMessages.tsx";
import type { CodeMirror, Fault } from "./codeMirror.ts";

export interface EditorProps {
  code: string;
  /** When the drag that wrote `code` began. All of a drag is one step to undo. */
  gesture?: number;
  label: ReturnType<Message["label"]>;
  /** What stands under the text area, and under the editor that takes its place. */
  language: Message;
  keys: Message;
  fault: Fault | undefined;
  /** By default, TypeScript. */
  loadLanguage?: () => Promise<Extension>;
  onEdit: (code: string) => void;
  onRun?: () => void;
  ref?: Ref<CodeMirror | null>;
}

/** CodeMirror. Until that has loaded, or if it cannot, a plain text area does the job. */
export function Editor(props: EditorProps): ReactNode {
  const { code, gesture, fault, onEdit, ref } = props;
  const { "aria-label": label, lang = "" } = props.label;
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
    Promise.all([import("./codeMirror.ts"), latest.current.loadLanguage?.()]).then(
      ([{ createCodeMirror }, language]) => {
        if (!isWanted) return;
        const inUse = standIn.current?.matches(":focus") ? standIn.current : undefined;
        created = createCodeMirror({
          parent: host.current!,
          code: latest.current.code,
          language,
          selection: inUse && { anchor: inUse.selectionStart, head: inUse.selectionEnd },
          onEdit: (next) => latest.current.onEdit(next),
          onRun: () => latest.current.onRun?.(),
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
  useLayoutEffect(() => editor?.setCode(code, gesture), [editor, code, gesture]);
  useLayoutEffect(() => editor?.mark(fault), [editor, fault]);
  useImperativeHandle<CodeMirror | null, CodeMirror | null>(ref, () => editor ?? null, [editor]);

  return (
    <div className="tangency-editor">
      <div ref={host} dir="ltr" translate="no" />
      {!editor && (
        <textarea
          ref={standIn}
          {...props.label}
          dir="ltr"
          value={code}
          spellCheck={false}
          onChange={(event) => onEdit(event.target.value)}
        />
      )}
      <div id={keysId} className="tangency-editor-keys">
        <Say message={editor ? props.keys : props.language} />
      </div>
    </div>
  );
}
