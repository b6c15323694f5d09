"use client";
import { useEffect, useState, type ComponentProps, type ReactNode, type RefObject } from "react";
import { useRegistry } from "../scene/IntersectionProvider.tsx";
import { useQuery } from "../scene/useQuery.ts";
import { useFigure } from "./figureState.ts";
import { Icon, type IconName } from "./Icon.tsx";

export function Tool({
  icon,
  label,
  ...rest
}: ComponentProps<"button"> & { icon: IconName; label: string }): ReactNode {
  return (
    <button type="button" className="tangency-tool" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}

export function ResetTool(): ReactNode {
  const registry = useRegistry("<Figure>");
  const { sightline, resets } = useFigure("Figure");
  const reset = (): void => {
    registry.resetAll();
    sightline.set(null);
    resets.set(resets.get() + 1);
  };
  return <Tool icon="reset" label="Reset" onClick={reset} />;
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
    figure.requestFullscreen?.().catch(() => {});
    figure.addEventListener("fullscreenchange", () => figure.matches(":fullscreen") || setFull(false), {
      signal,
    });
    document.addEventListener("keydown", ({ key }) => key === "Escape" && setFull(false), { signal });
    return () => {
      stop.abort();
      figure.removeAttribute("data-full");
      if (figure.matches(":fullscreen")) void document.exitFullscreen();
    };
  }, [root, full]);

  return <Tool icon="fullScreen" label="Full screen" aria-pressed={full} onClick={() => setFull(!full)} />;
}
