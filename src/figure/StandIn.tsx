import {
  createContext,
  useContext,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  type ReactElement,
  type ReactNode,
} from "react";
import { MessagesContext } from "../messages/useMessages.tsx";
import { useCell } from "../state/cell.ts";
import { useFigure } from "./figureState.ts";
import { serverPicture } from "./serverPicture.ts";
import { StillContext } from "./still.ts";

/** A picture that a figure shows until it has drawn its own. One that `stays` is of a figure that is still to come. */
export const StandInContext = createContext<{ picture: ReactNode; stays?: boolean } | null>(null);

/** On a server, the figure as SVG. Under `renderToSvg`, this hands the figure over. */
export function useServerPicture(figure: ReactElement | undefined, children?: ReactNode): string | undefined {
  const still = useContext(StillContext);
  const messages = useContext(MessagesContext);
  if (!figure) return undefined;
  const whole = <MessagesContext value={messages}>{figure}</MessagesContext>;
  still?.take?.(whole);
  return !still && typeof document === "undefined" ? serverPicture(whole, children) : undefined;
}

// Hydration leaves the server's markup alone, for as long as this stays the same object.
const AS_SENT = { __html: "" };

/** A server's picture. `kept` carries it from one figure to the one that takes its place. */
export function ServerMarkup({ svg, kept }: { svg: string | undefined; kept?: Node[] }): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (kept?.length) host.current!.replaceChildren(...kept);
    else kept?.push(...host.current!.childNodes);
  }, [kept]);
  return (
    <div ref={host} suppressHydrationWarning dangerouslySetInnerHTML={svg ? { __html: svg } : AS_SENT} />
  );
}

const FADE_MS = 150;
/** How long it waits for steps that were promised. */
const PATIENCE_MS = 3000;

interface StandInProps {
  svg: string | undefined;
  isDrawn: boolean;
  /** Whether the picture is not whole without a step's marks. */
  hasSteps: boolean;
}

export function StandIn({ svg, isDrawn, hasSteps }: StandInProps): ReactNode {
  const given = useContext(StandInContext);
  const root = useRef<HTMLDivElement>(null);
  const [isGone, setGone] = useState(false);
  const waits = useCell(useFigure("Figure").stepMarks).size === 0 && hasSteps;
  const leaves = isDrawn && !given?.stays && !isGone;
  useEffect(() => {
    if (!leaves) return undefined;
    const isShown = root.current!.offsetHeight > 0;
    const timing = isShown ? { delay: waits ? PATIENCE_MS : 0, duration: FADE_MS } : {};
    const fade = root.current!.animate({ opacity: 0 }, { ...timing, fill: "forwards" });
    fade.onfinish = () => setGone(true);
    return () => fade.cancel();
  }, [leaves, waits]);
  if (isGone) return null;
  return (
    <div ref={root} className="tangency-stand-in">
      {given ? given.picture : <ServerMarkup svg={svg} />}
    </div>
  );
}
