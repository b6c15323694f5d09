import type { ReactNode } from "react";
import { Editor, type EditorProps } from "../editor/Editor.tsx";
import { Say, useMessages } from "../messages/useMessages.tsx";
import type { Mistake } from "./tag.ts";
import { LIVE } from "./words.ts";

interface CodePaneProps extends Pick<EditorProps, "code" | "gesture" | "onEdit" | "ref"> {
  mistake: Mistake | undefined;
}

const loadLanguage: EditorProps["loadLanguage"] = async () => (await import("./language.ts")).language;

/** A figure's JSX in the editor, with what is wrong with it. */
export function CodePane({ mistake, ...editor }: CodePaneProps): ReactNode {
  const words = useMessages(LIVE);
  const number = mistake && editor.code.slice(0, mistake.start).split("\n").length;
  return (
    <div className="tangency-code-pane">
      <Editor
        {...editor}
        label={words.code.label()}
        language={words.language}
        keys={words.keys}
        fault={mistake}
        loadLanguage={loadLanguage}
      />
      <div className="tangency-code-mistake" aria-live="polite">
        {number && (
          <>
            <Say message={words.line} values={{ number }} /> <span lang="en">{mistake.message}</span>
          </>
        )}
      </div>
    </div>
  );
}
