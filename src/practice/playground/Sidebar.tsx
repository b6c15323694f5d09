import type { ReactNode } from "react";
import { checkColor } from "../../drawing/tones.ts";
import { CONVEX_KINDS } from "../../geometry/kinds.ts";
import { makeShape } from "../../geometry/makeShape.ts";
import type { ConvexKind } from "../../geometry/shapes.ts";
import { ShapeFields } from "../../interaction/ShapeFields.tsx";
import { applyPatch } from "../../interaction/spelling.ts";
import type { Fields } from "../../scene/member.ts";
import { SHAPES } from "../../shapes/names.ts";
import { useMessages } from "../../messages/useMessages.tsx";
import { Button } from "./Button.tsx";
import { newShape } from "./newShape.ts";
import { countOf, isCrowded, MOST_SHAPES, nameOf, withChange, without } from "./scene.ts";
import type { SavedScene, SceneShape } from "./scene.ts";
import { ShapeSelect } from "./ShapeSelect.tsx";
import { TextField } from "./TextField.tsx";
import { PLAYGROUND } from "./words.ts";

interface SidebarProps {
  scene: SavedScene;
  selected: SceneShape | undefined;
  onSelect: (id: string) => void;
  edit: (change: (scene: SavedScene) => SavedScene) => void;
}

/** Adds shapes, and edits or removes the selected one. */
export function Sidebar({ scene, selected, onSelect, edit }: SidebarProps): ReactNode {
  const words = useMessages(PLAYGROUND);
  const nouns = useMessages(SHAPES);
  const isFull = scene.shapes.length >= MOST_SHAPES;
  const add = (kind: ConvexKind): void => {
    const shape = newShape(kind, scene);
    edit((last) => ({ ...last, shapes: [...last.shapes, shape] }));
    onSelect(shape.id);
  };

  return (
    <div className="tangency-sidebar">
      <div role="group" aria-label={words.addShape.text()}>
        <div className="tangency-sidebar-title">{words.addShape.text()}</div>
        <div className="tangency-kinds">
          {CONVEX_KINDS.map((kind) => (
            <Button
              key={kind}
              aria-label={words.add.text({ kind: nouns[kind].text() })}
              disabled={isFull}
              onClick={() => add(kind)}
            >
              {nouns[kind].text().replace(/^./, (first) => first.toUpperCase())}
            </Button>
          ))}
        </div>
        {isFull && <div className="tangency-aside">{words.full.text({ shapes: countOf(scene, words) })}</div>}
      </div>
      <div role="group" aria-label={words.editShape.text()}>
        <div className="tangency-sidebar-title">{words.editShape.text()}</div>
        <div className="tangency-selection">
          <ShapeSelect
            label={words.toEdit.text()}
            shapes={scene.shapes}
            value={selected?.id}
            onChoose={onSelect}
          />
          <Button disabled={!selected} onClick={() => edit((last) => without(last, selected!.id))}>
            {words.remove.text()}
          </Button>
        </div>
        {isCrowded(scene) && (
          <div className="tangency-aside">{words.crowded.text({ shapes: countOf(scene, words) })}</div>
        )}
        {selected ? (
          <ShapeEditor
            key={selected.id}
            shape={selected}
            onChange={(change) => edit((last) => withChange(last, selected.id, change))}
          />
        ) : (
          <div className="tangency-aside">{words.empty.text()}</div>
        )}
      </div>
      <TextField
        label={words.description.text()}
        placeholder={words.whatItShows.text()}
        value={scene.description}
        onCommit={(description) => edit((last) => ({ ...last, description }))}
      />
    </div>
  );
}

interface ShapeEditorProps {
  shape: SceneShape;
  onChange: (change: Partial<SceneShape>) => void;
}

function ShapeEditor({ shape, onChange }: ShapeEditorProps): ReactNode {
  const words = useMessages(PLAYGROUND);
  const solid = makeShape(shape.kind, shape.fields);
  const type = (patch: Fields): void => {
    const fields = applyPatch(solid, shape.fields, patch);
    makeShape(shape.kind, fields);
    onChange({ fields });
  };
  const paint = (color: string | undefined): void => {
    checkColor(color);
    onChange({ color });
  };
  return (
    <>
      <ShapeFields name={nameOf(shape)} shape={solid} fields={shape.fields} onPatch={type} />
      <TextField label={words.label.text()} value={shape.label} onCommit={(label) => onChange({ label })} />
      <TextField
        label={words.color.text()}
        placeholder={words.automatic.text()}
        value={shape.color}
        onCommit={paint}
      />
    </>
  );
}
