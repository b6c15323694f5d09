"use client";
import type { ReactNode } from "react";
import { messageOf } from "../drawing/problems.ts";
import { Themed } from "../drawing/Themed.tsx";
import { asAlert, Retry } from "../figure/Boundary.tsx";
import { Figure } from "../figure/Figure.tsx";
import { quote } from "../geometry/fields.ts";
import { useLoaded } from "../state/useLoaded.ts";
import { CATALOGUE } from "./catalogue.ts";
import { LessonFigure } from "./frame/LessonFigure.tsx";
import { LessonPanel } from "./frame/LessonPanel.tsx";
import type { CatalogueEntry } from "./frame/types.ts";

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
  const { value: { lesson } = {}, error, retry } = useLoaded(entry.load);
  if (error !== undefined) {
    return (
      <Themed className="tangency-figure">
        <Retry onRetry={retry}>{`The lesson "${name}" could not be loaded: ${messageOf(error)}`}</Retry>
      </Themed>
    );
  }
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
