"use client";
import { useContext, useState, type ReactNode } from "react";
import { messageOf } from "../drawing/problems.ts";
import { Themed } from "../drawing/Themed.tsx";
import type { CodeLanguage } from "../explain/listings/languages.ts";
import { Alert, Retry } from "../figure/Boundary.tsx";
import { Figure } from "../figure/Figure.tsx";
import { ServerMarkup, StandInContext, useServerPicture } from "../figure/StandIn.tsx";
import { StillContext } from "../figure/still.ts";
import { quote } from "../geometry/fields.ts";
import { loadedNow, loadOnce } from "../state/onDemand.ts";
import { useLoaded } from "../state/useLoaded.ts";
import { CATALOGUE } from "./catalogue.generated.ts";
import { LessonFigure } from "./frame/LessonFigure.tsx";
import { LessonPanel } from "./frame/LessonPanel.tsx";
import type { CatalogueEntry, LessonDefinition } from "./frame/types.ts";
import { preloadLessons } from "./preload.ts";

export interface LessonProps {
  /** The lesson, as in a story's id: `"obb-obb"` for `obb-obb--edge-edge`. */
  name: string;
  /** Its case, such as `"edge-edge"`. By default, the first. */
  preset?: string;
  /** The numbers that differ from the preset's, named as the story's args are: `{ ball_radius: 2 }`. */
  values?: Readonly<Record<string, number>>;
  /** The language that its code is in until the reader chooses one. By default, JavaScript. */
  codeLanguage?: CodeLanguage;
  /** Called each time that the reader solves the `"challenge"` preset. */
  onSolved?: () => void;
}

/** Any story's figure with its explanation. Only that lesson is loaded. */
export function Lesson(props: LessonProps): ReactNode {
  const { name } = props;
  if (!Object.hasOwn(CATALOGUE, name)) {
    const known = Object.keys(CATALOGUE).join(", ");
    return <Alert alone message={`There is no lesson ${quote(name)}. The lessons are: ${known}.`} />;
  }
  return <KnownLesson key={name} {...props} entry={CATALOGUE[name]!} />;
}

type KnownProps = LessonProps & { entry: CatalogueEntry; shared?: boolean };

export function KnownLesson(props: KnownProps): ReactNode {
  const { name, preset, entry } = props;
  const { value: { lesson } = {}, error, retry } = useLoaded(entry.load);
  const picture = useStandIn(props);
  if (error !== undefined) {
    return (
      <Themed className="tangency-figure">
        <Retry onRetry={retry}>{`The lesson "${name}" could not be loaded: ${messageOf(error)}`}</Retry>
      </Themed>
    );
  }
  const panel = <LessonPanel notes={null} challenge={preset === "challenge" && null} />;
  return (
    <StandInContext value={{ picture, stays: !lesson }}>
      {lesson ? (
        <Case {...props} lesson={lesson} />
      ) : (
        <Figure description={`Lesson: ${entry.title}`} panel={panel} steps={entry.steps} readout={<></>} />
      )}
    </StandInContext>
  );
}

/** A server sends the empty figure that a browser starts with too, but with the lesson's picture in it. */
function useStandIn(props: KnownProps): ReactNode {
  const { load } = props.entry;
  const [kept] = useState<Node[]>([]);
  // Each picture is of the case that the page came with.
  const [firstPreset] = useState(props.preset);
  const given = useContext(StandInContext);
  preloadLessons();
  const { lesson } = loadedNow(load) ?? {};
  if (useContext(StillContext) && !lesson) void loadOnce(load);
  const svg = useServerPicture(lesson && <Case {...props} onSolved={undefined} lesson={lesson} />);
  return given?.picture ?? <ServerMarkup svg={svg} kept={props.preset === firstPreset ? kept : undefined} />;
}

function Case({ preset, ...props }: KnownProps & { lesson: LessonDefinition }): ReactNode {
  const { name, lesson } = props;
  const known = Object.keys(lesson.presets);
  const chosen = preset ?? known[0]!;
  if (!known.includes(chosen)) {
    const message = `The lesson "${name}" has no preset ${quote(chosen)}. Its presets are: ${known.join(", ")}.`;
    return <Alert alone message={message} />;
  }
  return <LessonFigure key={chosen} {...props} preset={lesson.presets[chosen]!} />;
}
