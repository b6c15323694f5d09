import { useContext, type ReactNode } from "react";
import { messageOf } from "../drawing/problems.ts";
import { Themed } from "../drawing/Themed.tsx";
import { Retry } from "../figure/Boundary.tsx";
import { StandInContext } from "../figure/StandIn.tsx";
import { useLoaded } from "../state/useLoaded.ts";

type View = (element: HTMLElement) => ReactNode;

const PICTURES = "img, svg, picture";

/** Has a picture that is written inside the element stand in for its figure. */
export function WithPicture({ of, children }: { of: HTMLElement; children: ReactNode }): ReactNode {
  // Markdown wraps an image in a paragraph.
  const pictures = [...of.children].filter(
    (child) => child.matches(PICTURES) || child.querySelector(PICTURES),
  );
  const picture = <slot ref={(slot) => slot?.assign(...pictures)} />;
  return <StandInContext value={pictures.length > 0 ? { picture } : null}>{children}</StandInContext>;
}

function Late({ load, element }: { load: () => Promise<View>; element: HTMLElement }): ReactNode {
  const { value: view, error, retry } = useLoaded(load);
  const standIn = useContext(StandInContext);
  if (view) return view(element);
  if (error === undefined) return standIn?.picture;
  return (
    <Themed className="tangency-figure">
      <Retry onRetry={retry}>{`<${element.localName}> could not be loaded: ${messageOf(error)}`}</Retry>
    </Themed>
  );
}

/** A view whose code loads with the first element that needs it. */
export const lateView =
  (load: () => Promise<View>): View =>
  (element) => <Late load={load} element={element} />;
