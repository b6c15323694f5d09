import { sameData } from "../../state/sameData.ts";
import type { SavedScene } from "./scene.ts";

const MOST_UNDOS = 1000;

export interface Moment {
  readonly scene: SavedScene;
  /** Differs between scenes that were opened apart, and so need a camera each. */
  readonly origin: number;
}

export interface History {
  readonly past: readonly Moment[];
  readonly present: Moment;
  readonly future: readonly Moment[];
  /** The scene in the middle of a drag. All of a drag is one step to undo. */
  readonly dragged?: SavedScene;
  /** When that drag began. */
  readonly draggedSince?: number;
}

export type Action =
  | { readonly type: "undo" | "redo" }
  /** `restore` opens a scene with no step to undo. */
  | { readonly type: "open" | "restore"; readonly scene: SavedScene }
  | {
      readonly type: "edit" | "drag";
      readonly change: (scene: SavedScene) => SavedScene;
      readonly time?: number;
    };

export const historyOf = (scene: SavedScene, origin = 0): History => ({
  past: [],
  present: { scene, origin },
  future: [],
});

function stepTo(next: Moment, { past, present, future }: History): History {
  // The same scene opened again is nothing to undo, but its view comes back.
  if (sameData(next.scene, present.scene))
    return { past, present: { ...present, origin: next.origin }, future };
  return { past: [...past, present].slice(-MOST_UNDOS), present: next, future: [] };
}

export function advance(history: History, action: Action): History {
  const { past, present, future } = history;
  switch (action.type) {
    case "undo":
      return past.length === 0
        ? history
        : { past: past.slice(0, -1), present: past.at(-1)!, future: [present, ...future] };
    case "redo":
      return future.length === 0
        ? history
        : { past: [...past, present], present: future[0]!, future: future.slice(1) };
    case "restore":
      return historyOf(action.scene, present.origin + 1);
    case "open":
      return stepTo({ scene: action.scene, origin: present.origin + 1 }, history);
    case "edit":
      return stepTo({ ...present, scene: action.change(present.scene) }, history);
    case "drag":
      return {
        ...history,
        dragged: action.change(present.scene),
        draggedSince: history.draggedSince ?? action.time,
      };
  }
}
