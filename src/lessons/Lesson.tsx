"use client";
import { useEffect, useState, type ReactNode } from "react";
import { messageOf } from "../drawing/problems.ts";
import { Themed } from "../drawing/Themed.tsx";
import { asAlert } from "../figure/Boundary.tsx";
import { Figure } from "../figure/Figure.tsx";
import { quote } from "../geometry/fields.ts";
import { CATALOGUE } from "./catalogue.ts";
import { LessonFigure } from "./frame/LessonFigure.tsx";
import { LessonPanel } from "./frame/LessonPanel.tsx";
import type { CatalogueEntry, LessonDefinition } from "./frame/types.ts";

export interface LessonProps {
  /** The lesson, as in a story's id: `"obb-obb"` for `obb-obb--edge-edge`. */
  name: string;
  /** Its case, such as `"edge-edge"`. By default, the first. */
  preset?: string;
  /** The numbers that differ from the preset's, named as the story's args are: `{ ball_radius: 2 }`. */
  values?: Readonly<Record<string, number>>;
  /** Called each time that the reader solves the `"challenge"` preset. */
  onSolved?: () => void;
}

/** Any story's figure with its explanation. Only that lesson is loaded. */
export function Lesson(props: LessonProps): ReactNode {
  const { name } = props;
  if (!Object.hasOwn(CATALOGUE, name)) {
    return (
      <Refusal
        message={`There is no lesson ${quote(name)}. The lessons are: ${Object.keys(CATALOGUE).join(", ")}.`}
      />
    );
  }
  return <KnownLesson key={name} {...props} entry={CATALOGUE[name]!} />;
}

function KnownLesson({
  name,
  preset,
  values,
  onSolved,
  entry,
}: LessonProps & { entry: CatalogueEntry }): ReactNode {
  // Loaded in an effect, not under Suspense, which a server that renders to a string cannot wait for.
  const [lesson, setLesson] = useState<LessonDefinition | string>();
  useEffect(() => {
    entry.load().then(
      (module) => setLesson(module.lesson),
      (error: unknown) => setLesson(`The lesson "${name}" could not be loaded: ${messageOf(error)}`),
    );
  }, [entry, name]);

  if (typeof lesson === "string") return <Refusal message={lesson} />;
  if (!lesson) {
    const panel = <LessonPanel notes={null} challenge={preset === "challenge" && null} />;
    return (
      <Figure description={`Lesson: ${entry.title}`} panel={panel} steps={entry.steps} readout={<></>} />
    );
  }
  const known = Object.keys(lesson.presets);
  const chosen = preset ?? known[0]!;
  if (!known.includes(chosen)) {
    return (
      <Refusal
        message={`The lesson "${name}" has no preset ${quote(chosen)}. Its presets are: ${known.join(", ")}.`}
      />
    );
  }
  return (
    <LessonFigure
      key={chosen}
      {...{ name, entry, lesson, values, onSolved }}
      preset={lesson.presets[chosen]!}
    />
  );
}

const Refusal = ({ message }: { message: string }): ReactNode => (
  <Themed className="tangency-figure">{asAlert(message)}</Themed>
);
