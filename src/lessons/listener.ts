import { createContext } from "react";

export type LessonEvent = "change" | "enter" | "exit" | "solved";

/** Hears what happens to a lesson's shapes, for the custom element to pass on. For "solved", `id` is the lesson's name. */
export const LessonListener = createContext<((type: LessonEvent, id: string, detail: object) => void) | null>(
  null,
);
