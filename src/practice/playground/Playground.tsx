"use client";
import { useState, type DragEvent, type FocusEvent, type KeyboardEvent, type ReactNode } from "react";
import { Themed } from "../../drawing/Themed.tsx";
import { asAlert, Boundary } from "../../figure/Boundary.tsx";
import { Button } from "./Button.tsx";
import { readFile } from "./format/file.ts";
import { Notices } from "./Notices.tsx";
import { PairChoice } from "./PairChoice.tsx";
import type { SavedScene } from "./scene.ts";
import { SceneView } from "./SceneView.tsx";
import { Sharing } from "./Sharing.tsx";
import { Sidebar } from "./Sidebar.tsx";
import { useScene } from "./useScene.ts";

/** A text field has an undo of its own. */
function shortcutOf({ key, ctrlKey, metaKey, shiftKey, target }: KeyboardEvent): "undo" | "redo" | null {
  if (!(ctrlKey || metaKey) || (target as Element).matches("textarea, input:not([type])")) return null;
  if (key.toLowerCase() === "z") return shiftKey ? "redo" : "undo";
  return key === "y" ? "redo" : null;
}

/** An editor for a scene of any shapes, which explains any pair and shares the scene as a link, a file or code. */
export function Playground(): ReactNode {
  const { history, notice, isKept, act, tell, open } = useScene();
  const { past, present, future, dragged } = history;
  const { scene } = present;
  const [selectedId, select] = useState<string>();
  const selected = scene.shapes.find(({ id }) => id === selectedId) ?? scene.shapes[0];

  const edit = (change: (scene: SavedScene) => SavedScene): void => act({ type: "edit", change });
  const openFile = (file: File): void => void open(file.name, readFile(file));
  const onKeyDown = (event: KeyboardEvent): void => {
    const type = shortcutOf(event);
    if (!type) return;
    event.preventDefault();
    act({ type });
  };
  // To take hold of a shape gives one of its handles the focus.
  const onFocus = ({ target }: FocusEvent<HTMLElement>): void =>
    select((last) => target.dataset.shape ?? last);
  const onFileDrag = (event: DragEvent): void => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    const file = event.dataTransfer.files[0];
    if (event.type === "drop" && file) openFile(file);
  };

  return (
    <Themed
      className="tangency-playground"
      role="group"
      aria-label="Playground"
      onKeyDown={onKeyDown}
      onFocus={onFocus}
      onDragOver={onFileDrag}
      onDrop={onFileDrag}
    >
      <div className="tangency-playground-bar">
        <div className="tangency-buttons">
          <Button disabled={past.length === 0} onClick={() => act({ type: "undo" })}>
            Undo
          </Button>
          <Button disabled={future.length === 0} onClick={() => act({ type: "redo" })}>
            Redo
          </Button>
          <Button disabled={!selected} onClick={() => edit(() => ({ shapes: [] }))}>
            Clear
          </Button>
        </div>
        <Sharing scene={scene} tell={tell} onFile={openFile} />
      </div>
      <Notices notice={notice} isKept={isKept} onClose={() => tell(null)} />
      <div className="tangency-playground-body">
        <div className="tangency-playground-main">
          <PairChoice scene={scene} onChoose={(explain) => edit((last) => ({ ...last, explain }))} />
          {/* Whatever a scene does to the figure, Undo and Save must outlive it. */}
          <Boundary fallback={asAlert}>
            <SceneView scene={dragged ?? scene} origin={present.origin} selectedId={selected?.id} act={act} />
          </Boundary>
        </div>
        <Sidebar
          scene={scene}
          selected={dragged?.shapes.find(({ id }) => id === selected?.id) ?? selected}
          onSelect={select}
          edit={edit}
        />
      </div>
    </Themed>
  );
}
