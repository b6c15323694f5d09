import type { ReactNode } from "react";
import { Themed } from "../drawing/Themed.tsx";
import { asAlert } from "../figure/Boundary.tsx";
import { Lesson } from "../lessons/index.ts";
import { LessonListener } from "../lessons/listener.ts";
import { LESSON } from "./attributes.ts";
import { emit } from "./emit.ts";
import { readAttributes } from "./readAttributes.ts";

export function lessonFrom(element: Element): ReactNode {
  const { problems } = readAttributes(element, LESSON);
  return (
    <LessonListener value={(type, name, detail) => emit(element, type, name, detail)}>
      {problems.length > 0 && <Themed className="tangency-figure">{asAlert(problems.join(" "))}</Themed>}
      <Lesson
        name={element.getAttribute("name") ?? ""}
        preset={element.getAttribute("preset") ?? undefined}
      />
    </LessonListener>
  );
}
