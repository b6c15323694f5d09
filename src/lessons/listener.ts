import { createContext } from "react";

export type LessonEvent = "change" | "enter" | "exit";

/** Hears what happens to a lesson's shapes, for the custom element to pass on. */
export const LessonListener = createContext<((type: LessonEvent, id: string, detail: object) => void) | null>(
  null,
);
