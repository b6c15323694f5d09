import type { ReactNode } from "react";
import { checkColor } from "../../drawing/tones.ts";
import { CONVEX_KINDS } from "../../geometry/kinds.ts";
import { makeShape } from "../../geometry/makeShape.ts";
import type { ConvexKind } from "../../geometry/shapes.ts";
import { ShapeFields } from "../../interaction/ShapeFields.tsx";
import { applyPatch } from "../../interaction/spelling.ts";
import type { Fields } from "../../scene/member.ts";
import { NOUNS, TAGS } from "../../shapes/names.ts";
import { Button } from "./Button.tsx";
import { newShape } from "./newShape.ts";
import { countOf, isCrowded, MOST_SHAPES, nameOf, withChange, without } from "./scene.ts";
import type { SavedScene, SceneShape } from "./scene.ts";
import { ShapeSelect } from "./ShapeSelect.tsx";
import { TextField } from "./TextField.tsx";

interface SidebarProps {
  scene: SavedScene;
  selected: SceneShape | undefined;
  onSelect: (id: string) => void;
  edit: (change: (scene: SavedScene) => SavedScene) => void;
}

/** Adds shapes, and edits or removes the selected one. */
export function Sidebar({ scene, selected, onSelect, edit }: SidebarProps): ReactNode {
  const isFull = scene.shapes.length >= MOST_SHAPES;
  const add = (kind: ConvexKind): void => {
    const shape = newShape(kind, scene);
    edit((last) => ({ ...last, shapes: [...last.shapes, shape] }));
    onSelect(shape.id);
  };

  return (
    <div className="tangency-sidebar">
      <div role="group" aria-label="Add a shape">
        <div className="tangency-sidebar-title">Add a shape</div>
        <div className="tangency-kinds">
          {CONVEX_KINDS.map((kind) => (
            <Button key={kind} aria-label={`Add ${NOUNS[kind]}`} disabled={isFull} onClick={() => add(kind)}>
              {TAGS[kind]}
            </Button>
          ))}
        </div>
        {isFull && (
          <div className="tangency-aside">{countOf(scene)} is the limit. Remove one to add another.</div>
        )}
      </div>
      <div role="group" aria-label="Edit a shape">
        <div className="tangency-sidebar-title">Edit a shape</div>
        <div className="tangency-selection">
          <ShapeSelect label="Shape to edit" shapes={scene.shapes} value={selected?.id} onChoose={onSelect} />
          <Button disabled={!selected} onClick={() => edit((last) => without(last, selected!.id))}>
            Remove
          </Button>
        </div>
        {isCrowded(scene) && (
          <div className="tangency-aside">Among {countOf(scene)}, this list chooses the one to drag.</div>
        )}
        {selected ? (
          <ShapeEditor
            key={selected.id}
            shape={selected}
            onChange={(change) => edit((last) => withChange(last, selected.id, change))}
          />
        ) : (
          <div className="tangency-aside">The scene is empty. Add a shape to begin.</div>
        )}
      </div>
      <TextField
        label="description"
        placeholder="What the scene shows"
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
      <TextField label="label" value={shape.label} onCommit={(label) => onChange({ label })} />
      <TextField label="color" placeholder="automatic" value={shape.color} onCommit={paint} />
    </>
  );
}
