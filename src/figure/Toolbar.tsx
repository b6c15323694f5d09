import { useEffect, useState, type ComponentProps, type ReactNode, type RefObject } from "react";
import { Say, useMessages } from "../messages/useMessages.tsx";
import { useRegistry } from "../scene/IntersectionProvider.tsx";
import { useQuery } from "../scene/useQuery.ts";
import { useFigure } from "./figureState.ts";
import { Icon } from "./Icon.tsx";
import { FIGURE } from "./words.ts";

type ToolName = "play" | "pause" | "numbers" | "reset" | "savePicture" | "fullScreen";

/** A button of the toolbar. Its name is that of both its icon and its message. */
export function Tool({ name, ...rest }: ComponentProps<"button"> & { name: ToolName }): ReactNode {
  const message = useMessages(FIGURE)[name];
  return (
    <button type="button" className="tangency-tool" {...message.label()} title={message.text()} {...rest}>
      <Icon name={name} />
    </button>
  );
}

/** What a mouse can do, and what fingers can. The style sheet shows the one that applies. */
export function Hint({ draggable }: { draggable: boolean }): ReactNode {
  const { hint } = useMessages(FIGURE);
  return (
    <div className="tangency-hint">
      <Say message={draggable ? hint.mouseDrag : hint.mouse} />
      <Say message={draggable ? hint.touchDrag : hint.touch} />
    </div>
  );
}

export function ResetTool({ onReset }: { onReset: (() => void) | undefined }): ReactNode {
  const registry = useRegistry("<Figure>");
  const { sightline, resets } = useFigure("Figure");
  const reset = (): void => {
    registry.resetAll();
    sightline.set(null);
    resets.set(resets.get() + 1);
    onReset?.();
  };
  return <Tool name="reset" onClick={reset} />;
}

export const useAnyDraggable = (): boolean =>
  useQuery("<Figure>", (registry) => registry.members().some(({ editor }) => editor));

/** Where a browser or an iframe allows no full screen, the figure fills the window instead. */
export function FullScreenTool({ root }: { root: RefObject<HTMLElement | null> }): ReactNode {
  const [full, setFull] = useState(false);

  useEffect(() => {
    const figure = root.current;
    if (!figure || !full) return undefined;
    const stop = new AbortController();
    const { signal } = stop;
    figure.toggleAttribute("data-full", true);
    // Only the top layer is out of reach of an ancestor's transform, which would trap a fixed box.
    const lift = (): void => {
      if (signal.aborted) return;
      figure.setAttribute("popover", "manual");
      figure.showPopover?.();
    };
    if (figure.requestFullscreen) figure.requestFullscreen().catch(lift);
    else lift();
    figure.addEventListener("fullscreenchange", () => figure.matches(":fullscreen") || setFull(false), {
      signal,
    });
    document.addEventListener("keydown", ({ key }) => key === "Escape" && setFull(false), { signal });
    return () => {
      stop.abort();
      figure.removeAttribute("data-full");
      figure.removeAttribute("popover");
      if (figure.matches(":fullscreen")) void document.exitFullscreen();
    };
  }, [root, full]);

  return <Tool name="fullScreen" aria-pressed={full} onClick={() => setFull(!full)} />;
}
