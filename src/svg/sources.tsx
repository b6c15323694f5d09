// What `tangency render` can draw.
import type { ReactElement } from "react";
import { CATALOGUE } from "../lessons/catalogue.generated.ts";
import { Lesson } from "../lessons/Lesson.tsx";
import { TASKS } from "../practice/exercise/catalogue/tasks.ts";
import { Exercise } from "../practice/exercise/Exercise.tsx";
import { readScene } from "../practice/playground/format/readScene.ts";
import { FIRST_SCENE, type SavedScene } from "../practice/playground/scene.ts";
import { SceneView } from "../practice/playground/SceneView.tsx";

const figureOf = (scene: SavedScene): ReactElement => (
  <SceneView scene={scene} origin={0} selectedId={undefined} act={() => {}} viewRef={null} />
);

export const sceneFigure = (text: string): ReactElement => figureOf(readScene(text));

/** The figure of a story's id, or of a lesson's name alone; `null` if there is no such thing. */
export function storyFigure(id: string): ReactElement | null {
  const [, name = "", preset] = /^(.*?)(?:--(.*))?$/s.exec(id)!;
  if (id === "playground--playground") return figureOf(FIRST_SCENE);
  if (name === "exercises" && Object.hasOwn(TASKS, preset ?? "")) return <Exercise name={preset} />;
  return Object.hasOwn(CATALOGUE, name) ? <Lesson name={name} preset={preset} /> : null;
}

export const LESSON_NAMES = Object.keys(CATALOGUE);
