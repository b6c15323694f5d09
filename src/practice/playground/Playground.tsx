"use client";
import {
  useRef,
  useState,
  type ComponentProps,
  type DragEvent,
  type FocusEvent,
  type ReactNode,
} from "react";
import { messageOf } from "../../drawing/problems.ts";
import { Themed } from "../../drawing/Themed.tsx";
import { asAlert, Boundary, Contained, Retry } from "../../figure/Boundary.tsx";
import { useMessages } from "../../messages/useMessages.tsx";
import { useLoaded } from "../../state/useLoaded.ts";
import { Button } from "./Button.tsx";
import { readFile } from "./format/file.ts";
import { Notices } from "./Notices.tsx";
import { PairChoice } from "./PairChoice.tsx";
import { withPair, type SavedScene, type View } from "./scene.ts";
import { SceneView } from "./SceneView.tsx";
import { Sharing } from "./Sharing.tsx";
import { Sidebar } from "./Sidebar.tsx";
import { useScene } from "./useScene.ts";
import { useShortcuts } from "./useShortcuts.ts";
import { PLAYGROUND } from "./words.ts";

/** An editor for a scene of any shapes, which explains any pair and shares the scene as a link, a file or code. */
export function Playground(): ReactNode {
  return (
    <Contained className="tangency-playground">
      <SceneEditor />
    </Contained>
  );
}

const loadCodeView = (): Promise<typeof import("./CodeView.tsx")> => import("./CodeView.tsx");

/** The parser loads only when the code is asked for. */
function LateCodeView(props: ComponentProps<typeof import("./CodeView.tsx").CodeView>): ReactNode {
  const { value, error, retry } = useLoaded(loadCodeView);
  if (value) return <value.CodeView {...props} />;
  return error !== undefined && <Retry onRetry={retry}>{messageOf(error)}</Retry>;
}

function SceneEditor(): ReactNode {
  const words = useMessages(PLAYGROUND);
  const root = useRef<HTMLDivElement>(null);
  const view = useRef<() => View>(null);
  const { history, notice, isKept, act, tell, open } = useScene(root, view);
  const { past, present, future, dragged, draggedSince } = history;
  const { scene } = present;
  const [selectedId, select] = useState<string>();
  const [isCode, showCode] = useState(false);
  /** The scene when Code was last pressed. Closed, the editor stays on it, with its text and its undo steps. */
  const [pressedAt, setPressedAt] = useState<SavedScene>();
  const selected = scene.shapes.find(({ id }) => id === selectedId) ?? scene.shapes[0];
  useShortcuts(root, act);

  const edit = (change: (scene: SavedScene) => SavedScene): void => act({ type: "edit", change });
  const toggleCode = (): void => {
    showCode(!isCode);
    setPressedAt(scene);
  };
  const openFile = (file: File): void => void open(file.name, readFile(file));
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
      ref={root}
      className="tangency-playground"
      role="group"
      {...words.name.language}
      aria-label={words.name.text()}
      onFocus={onFocus}
      onDragOver={onFileDrag}
      onDrop={onFileDrag}
    >
      <div className="tangency-playground-bar">
        <div className="tangency-buttons">
          <Button disabled={past.length === 0} onClick={() => act({ type: "undo" })}>
            {words.undo.text()}
          </Button>
          <Button disabled={future.length === 0} onClick={() => act({ type: "redo" })}>
            {words.redo.text()}
          </Button>
          <Button disabled={!selected} onClick={() => act({ type: "open", scene: { shapes: [] } })}>
            {words.clear.text()}
          </Button>
          <Button aria-pressed={isCode} onClick={toggleCode}>
            {words.code.text()}
          </Button>
        </div>
        <Sharing sceneNow={() => ({ ...scene, ...view.current?.() })} tell={tell} onFile={openFile} />
      </div>
      <Notices notice={notice} isKept={isKept} onClose={() => tell(null)} />
      <div className="tangency-playground-body" data-code={isCode ? "" : undefined}>
        <div className="tangency-playground-main">
          <PairChoice scene={scene} onChoose={(explain) => edit((last) => withPair(last, explain))} />
          {/* Whatever a scene does to the figure, Undo and Save must outlive it. */}
          <Boundary fallback={asAlert}>
            <SceneView
              scene={dragged ?? scene}
              origin={present.origin}
              selectedId={selected?.id}
              act={act}
              viewRef={view}
            />
          </Boundary>
        </div>
        {pressedAt && (
          <div hidden={!isCode}>
            <LateCodeView
              scene={isCode ? (dragged ?? scene) : pressedAt}
              gesture={draggedSince}
              edit={edit}
            />
          </div>
        )}
        {!isCode && (
          <Sidebar
            scene={scene}
            selected={dragged?.shapes.find(({ id }) => id === selected?.id) ?? selected}
            onSelect={select}
            edit={edit}
          />
        )}
      </div>
    </Themed>
  );
}
