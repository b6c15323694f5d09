// What a learner has stored. Each piece has a key of its own, so that two tabs never undo each other.
import { readStored, writeStored } from "./localStorage.ts";

/** A challenge goes by its lesson's name, an exercise of ours by its own, and an author's task by the author's. */
export type Work = "challenge" | "exercise" | "task";

type Piece = "draft" | "done";

const keyOf = (piece: Piece, work: Work, name: string): string =>
  `tangency:${piece === "done" ? "done:" : ""}${work}:${name}`;

// What is under an exercise's keys may be a task's, from when the two shared them. So it counts for both, until either
// is first written to. The task then gets a copy, and this key says so.
const partedKey = (name: string): string => `tangency:parted:${name}`;

function part(name: string): boolean {
  if (readStored(partedKey(name))) return true;
  const copy = (piece: Piece): boolean =>
    writeStored(keyOf(piece, "task", name), readStored(keyOf(piece, "exercise", name)));
  return copy("draft") && copy("done") && writeStored(partedKey(name), "yes");
}

export const readWork = (piece: Piece, work: Work, name: string): string | null =>
  readStored(keyOf(piece, work === "task" && !readStored(partedKey(name)) ? "exercise" : work, name));

/** `null` removes it. Returns false where storage is blocked or full. */
export const writeWork = (piece: Piece, work: Work, name: string, value: string | null): boolean =>
  (work === "challenge" || part(name)) && writeStored(keyOf(piece, work, name), value);
