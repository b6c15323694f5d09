import type { ReactNode } from "react";
import { Themed } from "../drawing/Themed.tsx";
import { asAlert } from "../figure/Boundary.tsx";
import { LessonListener } from "../lessons/listener.ts";
import { LessonPage } from "../lessons/page/LessonPage.tsx";
import { LESSON_PAGE } from "./attributes.ts";
import { emit } from "./emit.ts";
import { readAttributes } from "./readAttributes.ts";

export function lessonPageFrom(element: Element): ReactNode {
  const { slips } = readAttributes(element, LESSON_PAGE);
  const [pattern, listed] = [element.getAttribute("href"), element.getAttribute("lessons")?.split(/[\s,]+/)];
  const href = (name: string): string | undefined =>
    listed?.includes(name) === false ? undefined : pattern?.replaceAll("{name}", name);
  return (
    <LessonListener value={(type, name, detail) => emit(element, type, name, detail)}>
      {slips.length > 0 && <Themed className="tangency-figure">{asAlert(slips.join(" "))}</Themed>}
      <LessonPage name={element.getAttribute("name") ?? ""} href={href} />
    </LessonListener>
  );
}
