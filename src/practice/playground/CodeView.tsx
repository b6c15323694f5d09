import { useMemo, useState, type ReactNode } from "react";
import { CodePane } from "../../live/CodePane.tsx";
import { readFigure } from "../../live/read.ts";
import { rewrite } from "../../live/rewrite.ts";
import { Mistake, type Tag } from "../../live/tag.ts";
import { figureLines } from "../../live/write.ts";
import { sameData } from "../../state/sameData.ts";
import { partsOf } from "./format/code.ts";
import { sceneOf } from "./format/readJsx.ts";
import type { SavedScene } from "./scene.ts";

interface CodeViewProps {
  scene: SavedScene;
  /** When the drag under way began. */
  gesture: number | undefined;
  edit: (change: (scene: SavedScene) => SavedScene) => void;
}

interface Typed {
  readonly code: string;
  readonly scene: SavedScene;
  readonly tags: readonly Tag[];
}

/** All that the code says of a scene, but for the shapes' numbers. */
const outlineOf = ({ description, shapes, explain, marks }: SavedScene): unknown[] => [
  [description, explain, marks],
  shapes.map(({ id, kind, label, color, fields }) => [
    id,
    kind,
    label,
    color,
    Object.keys(fields),
    [fields.points].flat().length,
  ]),
];

/** What was typed, with the scene's numbers. Once more than numbers have changed, the code is written afresh. */
function codeOf(scene: SavedScene, typed: Typed | undefined): string {
  if (!typed || !sameData(outlineOf(scene), outlineOf(typed.scene)))
    return figureLines({ description: scene.description }, partsOf(scene)).join("\n");
  const moved = [...scene.shapes.entries()].filter(
    ([i, { fields }]) => !sameData(fields, typed.scene.shapes[i]!.fields),
  );
  return rewrite(
    typed.code,
    moved.map(([i, { fields }]) => [typed.tags[i]!, fields]),
  );
}

/** The scene as JSX, to be typed. */
export function CodeView({ scene, gesture, edit }: CodeViewProps): ReactNode {
  const [typed, setTyped] = useState<Typed>();
  const [faulty, setFaulty] = useState<{ code: string; mistake: Mistake; over: SavedScene }>();
  const written = useMemo(() => codeOf(scene, typed), [scene, typed]);
  const { code = written, mistake } = faulty?.over === scene ? faulty : {};

  function type(next: string): void {
    const found = readFigure(next, sceneOf);
    setFaulty(found instanceof Mistake ? { code: next, mistake: found, over: scene } : undefined);
    if (found instanceof Mistake) return;
    setTyped({ code: next, ...found });
    edit(({ camera, trace, explain, anchor }) => ({
      ...found.scene,
      camera: found.scene.camera ?? camera,
      trace,
      anchor: sameData(explain, found.scene.explain) ? anchor : undefined,
    }));
  }

  return <CodePane code={code} gesture={gesture} mistake={mistake} onEdit={type} />;
}
