import { AnchorMdx } from "@storybook/addon-docs/blocks";
import type { ComponentProps, ReactNode } from "react";
import { CATALOGUE } from "../../src/lessons/catalogue.generated.ts";
import { TASKS } from "../../src/practice/exercise/catalogue/tasks.ts";
import { useCountDone, useDone } from "../../src/storage/progress.ts";
import type { Work } from "../../src/storage/work.ts";

const LESSON = /^\?path=\/docs\/([\w-]+)--docs$/;
const EXERCISES = "exercises";
const EXERCISE = new RegExp(`^\\?path=/story/${EXERCISES}--([\\w-]+)$`);

function Tick({ work, name }: { work: Work; name: string }): ReactNode {
  const level = useDone(work, name);
  if (!level) return null;
  const label =
    work === "challenge" ? "Challenge solved" : level === "strict" ? "Passed, strict too" : "Passed";
  return (
    <span className="prose-done" role="img" aria-label={label} title={label}>
      {level === "strict" ? "✓✓" : "✓"}
    </span>
  );
}

/** A link in a page. One to a lesson is ticked once its challenge is solved, and one to an exercise once it is passed. */
export function CourseLink(props: ComponentProps<"a">): ReactNode {
  const [lesson, exercise] = [LESSON, EXERCISE].map((pattern) => pattern.exec(props.href ?? "")?.[1]);
  return (
    <>
      <AnchorMdx {...(props as ComponentProps<typeof AnchorMdx>)} />
      {lesson && <Tick work="challenge" name={lesson} />}
      {exercise && <Tick work="exercise" name={exercise} />}
    </>
  );
}

function Checklist({
  title,
  of,
  href,
}: {
  title: string;
  of: Record<string, { title: string }>;
  href: (name: string) => string;
}): ReactNode {
  return (
    <details className="prose-progress">
      <summary>{title}</summary>
      <ul>
        {Object.entries(of).map(([name, entry]) => (
          <li key={name}>
            <CourseLink href={href(name)}>{entry.title}</CourseLink>
          </li>
        ))}
      </ul>
    </details>
  );
}

/** Every challenge and every exercise, with a tick on those that are done. */
export function Progress(): ReactNode {
  const [lessons, tasks] = [Object.keys(CATALOGUE), Object.keys(TASKS)];
  const [solved, passed] = [useCountDone("challenge", lessons), useCountDone("exercise", tasks)];
  return (
    <>
      <Checklist
        title={`Challenges: ${solved} of ${lessons.length} solved`}
        of={CATALOGUE}
        href={(name) => `?path=/docs/${name}--docs`}
      />
      <Checklist
        title={`Exercises: ${passed} of ${tasks.length} passed`}
        of={TASKS}
        href={(name) => `?path=/story/${EXERCISES}--${name}`}
      />
    </>
  );
}
