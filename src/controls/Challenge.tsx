import { isValidElement, useContext, useEffect, useRef, type ReactElement, type ReactNode } from "react";
import { messageOf } from "../drawing/problems.ts";
import { FigureContext } from "../figure/figureState.ts";
import { quote } from "../geometry/fields.ts";
import type { Shape } from "../geometry/shapes.ts";
import { Say, useMessages } from "../messages/useMessages.tsx";
import { useRegistry } from "../scene/IntersectionProvider.tsx";
import type { Member } from "../scene/member.ts";
import { Cell, useCell } from "../state/cell.ts";
import { CONTROLS } from "./words.ts";

type ShapesById = Readonly<Record<string, Shape>>;

export interface ChallengeProps<Shapes extends object = ShapesById> {
  /** What the reader is to do. */
  task: ReactNode;
  /** Gets the figure's shapes in world space, by id. Returns what is still missing, or `null` once it is solved. */
  check: (shapes: Shapes) => string | ReactElement | null;
  /** Called each time that it goes from unsolved to solved. */
  onSolved?: () => void;
  /** Shown once it is solved. */
  children?: ReactNode;
}

type Progress =
  | { readonly state: "waiting" | "solved" }
  | { readonly state: "missing" | "fault"; readonly text: ReactNode };

function progressOf(check: (shapes: never) => unknown, members: readonly Member[]): Progress {
  if (typeof check !== "function")
    return { state: "fault", text: `check must be a function, but is ${quote(check)}.` };
  try {
    const missing = check(Object.fromEntries(members.map(({ id, shape }) => [id, shape])) as never);
    if (missing === null) return { state: "solved" };
    if (typeof missing === "string" || isValidElement(missing)) return { state: "missing", text: missing };
    const text = `check must return what is still missing, or null, but returned ${quote(missing)}.`;
    return { state: "fault", text };
  } catch (error) {
    // A check that needs shapes waits for them. One that needs none, as on sliders alone, has answered.
    if (members.length === 0) return { state: "waiting" };
    return { state: "fault", text: `check threw: ${messageOf(error)}` };
  }
}

const NO_FIGURE = new Cell(false);

function useProgress(check: (shapes: never) => unknown): Progress {
  const registry = useRegistry("<Challenge>");
  const words = useMessages(CONTROLS);
  const figure = useContext(FigureContext);
  useCell(registry.version);
  const mounted = useCell(figure?.mounted ?? NO_FIGURE);
  const members = registry.members();
  if (figure ? !mounted : members.length === 0) return { state: "waiting" };
  if (members.some(({ shape }) => !shape))
    return { state: "missing", text: <Say message={words.badShape} /> };
  return progressOf(check, members);
}

/** A task that the geometry checks as the reader works. It goes in a figure's `panel`, or in the prose of a `shared` one. */
export function Challenge<Shapes extends object = ShapesById>(props: ChallengeProps<Shapes>): ReactNode {
  const { task, check, onSolved, children } = props;
  const words = useMessages(CONTROLS);
  const progress = useProgress(check);
  const solved = progress.state === "solved";

  const told = useRef(false);
  useEffect(() => {
    const news = solved && !told.current;
    told.current = solved;
    if (news) onSolved?.();
  });

  return (
    <div className="tangency-challenge">
      <div>
        <b {...words.challenge.language}>{words.challenge.text()}</b> {task}
      </div>
      <div className="tangency-challenge-state" data-solved={solved}>
        <b aria-live="polite">
          {solved && "✓ "}
          {solved && <Say message={words.solved} />}
          {progress.state === "missing" && <Say message={words.notYet} />}
        </b>{" "}
        {solved && children}
        {progress.state === "missing" && progress.text}
        {progress.state === "fault" && (
          <span role="alert" className="tangency-bad-control">
            {"<Challenge>: "}
            {progress.text}
          </span>
        )}
      </div>
    </div>
  );
}
