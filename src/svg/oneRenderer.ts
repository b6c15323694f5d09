import { FigureContext } from "../figure/figureState.ts";
import { StandInContext } from "../figure/StandIn.tsx";
import { StillContext } from "../figure/still.ts";
import { MessagesContext } from "../messages/useMessages.tsx";
import { RegistryContext } from "../scene/IntersectionProvider.tsx";

/**
 * In development, React warns if `renderToString` and react-three-fiber both provide one context, since they keep its
 * value in one place. That does no harm where one runs wholly within the other, so each is made to forget the other.
 */
export function inTurn<T>(render: () => T): T {
  const forget = (): void => {
    for (const context of [FigureContext, MessagesContext, RegistryContext, StandInContext, StillContext])
      if ("_currentRenderer2" in context) Object.assign(context, { _currentRenderer2: null });
  };
  forget();
  try {
    return render();
  } finally {
    forget();
  }
}
