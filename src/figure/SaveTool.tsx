import { useRef, useState, type FocusEvent, type KeyboardEvent, type ReactNode } from "react";
import { messageOf } from "../drawing/problems.ts";
import { Say, useMessages } from "../messages/useMessages.tsx";
import { loadOnce } from "../state/onDemand.ts";
import { loadVectors, type FigureRenderer } from "./renderer/FigureRenderer.ts";
import { Tool } from "./Toolbar.tsx";
import { FIGURE } from "./words.ts";

interface SaveToolProps {
  renderer: FigureRenderer;
  description: string | undefined;
  disabled: boolean;
}

/** Opens a choice of SVG and PNG. */
export function SaveTool({ renderer, description, disabled }: SaveToolProps): ReactNode {
  const words = useMessages(FIGURE);
  const [isOpen, setOpen] = useState(false);
  const tool = useRef<HTMLButtonElement>(null);
  const close = (): void => {
    setOpen(false);
    tool.current!.focus();
  };
  const save = (format: "saveSvg" | "savePng"): void => {
    const tell = (problem: string | null): void => renderer.stage?.report(renderer, problem);
    close();
    loadOnce(loadVectors)
      .then((vectors) => vectors[format](renderer, description ?? words.description.text(), description))
      .then(
        () => tell(null),
        (error: unknown) => tell(words.notSaved.text({ error: messageOf(error) })),
      );
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== "Escape" || !isOpen) return;
    event.stopPropagation();
    close();
  };
  // Safari gives a pressed button no focus, so focus that goes nowhere must not close it before the click.
  const onBlur = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    if (relatedTarget && !currentTarget.contains(relatedTarget)) setOpen(false);
  };
  return (
    // oxlint-disable-next-line jsx-a11y/no-static-element-interactions -- it hears the keys of the buttons inside it
    <div className="tangency-save" onKeyDown={onKeyDown} onBlur={onBlur}>
      <Tool
        ref={tool}
        name="savePicture"
        aria-expanded={isOpen}
        disabled={disabled}
        onClick={() => setOpen(!isOpen)}
      />
      {isOpen && (
        <div className="tangency-save-choice">
          <button type="button" className="tangency-button" onClick={() => save("saveSvg")}>
            <Say message={words.saveSvg} />
          </button>
          <button type="button" className="tangency-button" onClick={() => save("savePng")}>
            <Say message={words.save} />
          </button>
        </div>
      )}
    </div>
  );
}
