import type { ReactNode } from "react";
import { Themed } from "../drawing/Themed.tsx";
import { asAlert } from "../figure/Boundary.tsx";
import { Lesson, type LessonProps } from "../lessons/Lesson.tsx";
import { LessonListener } from "../lessons/listener.ts";
import { LESSON } from "./attributes.ts";
import { emit } from "./emit.ts";
import { readAttributes } from "./readAttributes.ts";

export function lessonFrom(element: Element): ReactNode {
  const reading = readAttributes(element, LESSON);
  const problems = [...reading.problems, ...reading.slips];
  return (
    <LessonListener value={(type, name, detail) => emit(element, type, name, detail)}>
      {problems.length > 0 && <Themed className="tangency-figure">{asAlert(problems.join(" "))}</Themed>}
      <Lesson
        name={element.getAttribute("name") ?? ""}
        preset={element.getAttribute("preset") ?? undefined}
        codeLanguage={reading.values.codeLanguage as LessonProps["codeLanguage"]}
        values={reading.values.values as LessonProps["values"]}
      />
    </LessonListener>
  );
}
