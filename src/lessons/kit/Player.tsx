import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from "react";
import { Slider } from "../../index.ts";
import type { LessonStateProps } from "../frame/index.ts";
import { chosenOf, indexIn, type Timeline } from "./timeline.ts";

interface PlayerProps extends LessonStateProps {
  timeline: Timeline<{ readonly contacts?: readonly unknown[] }>;
}

/** Plays a run, and goes to any of its frames, and there to any contact. */
export function Player({ timeline, scene, set }: PlayerProps): ReactNode {
  const { say, preset } = scene;
  const { frames, zero, seconds } = timeline;
  const min = Math.max(-zero, preset.dials!.frame!.min);
  const max = Math.min(frames.length - 1 - zero, preset.dials!.frame!.max);
  const frame = indexIn(timeline, scene) - zero;
  const [playsFrom, play] = useState<number>();
  const last = useRef(max);
  useLayoutEffect(() => void (last.current = max));

  useEffect(() => {
    if (playsFrom === undefined) return undefined;
    const began = performance.now();
    let request = requestAnimationFrame(function tick() {
      const next = Math.min(
        last.current,
        playsFrom + Math.floor((performance.now() - began) / (1000 * seconds)),
      );
      set({ frame: next }, next < last.current);
      if (next < last.current) request = requestAnimationFrame(tick);
      else play(undefined);
    });
    return () => cancelAnimationFrame(request);
  }, [playsFrom, seconds, set]);

  const contactsAt = (number: number): readonly unknown[] => frames[zero + number]!.contacts ?? [];
  const contacts = contactsAt(frame);
  const chosen = preset.dials!.contact ? contacts.indexOf(chosenOf(contacts, scene)) : -1;

  function go(changes: Record<string, number>, ongoing?: boolean): void {
    play(undefined);
    set(changes, ongoing);
  }

  /** The contact before or after this one, in whichever frame that is. */
  function neighbour(way: 1 | -1): Record<string, number> | undefined {
    const most = preset.dials!.contact!.max;
    if (chosen + way >= 0 && chosen + way < Math.min(contacts.length, most))
      return { contact: chosen + way + 1 };
    for (let other = frame + way; other >= min && other <= max; other += way) {
      const count = Math.min(contactsAt(other).length, most);
      if (count > 0) return { frame: other, contact: way > 0 ? 1 : count };
    }
    return undefined;
  }

  function stepper(way: 1 | -1, label: string): ReactNode {
    const next = neighbour(way);
    return (
      <button
        type="button"
        className="tangency-button"
        aria-label={label}
        title={label}
        aria-disabled={!next}
        onClick={() => next && go(next)}
      >
        {way > 0 ? "›" : "‹"}
      </button>
    );
  }

  return (
    <div className="tangency-player">
      <button
        type="button"
        className="tangency-button"
        onClick={() => (playsFrom === undefined ? play(frame < max ? frame : min) : go({}))}
      >
        {playsFrom === undefined ? say`Play` : say`Pause`}
      </button>
      <Slider
        label={say`Frame`}
        value={frame}
        min={min}
        max={max}
        step={1}
        onChange={(value) => go({ frame: value }, true)}
        onChangeEnd={() => set({})}
      />
      {preset.dials!.contact && (
        <div className="tangency-player-contacts">
          {stepper(-1, say`The contact before`)}
          <span>
            {contacts.length > 0 ? say`Contact ${chosen + 1} of ${contacts.length}` : say`No contact`}
          </span>
          {stepper(1, say`The next contact`)}
        </div>
      )}
    </div>
  );
}
