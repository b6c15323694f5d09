import { Component, useContext, useLayoutEffect, type ReactNode } from "react";
import { messageOf } from "../drawing/problems.ts";
import { Themed } from "../drawing/Themed.tsx";
import { Say, useMessages } from "../messages/useMessages.tsx";
import { StillContext } from "./still.ts";
import { FIGURE } from "./words.ts";

interface BoundaryProps {
  children: ReactNode;
  fallback: (message: string, retry: () => void) => ReactNode;
}

interface BoundaryState {
  message: string | null;
  children?: ReactNode;
}

/** Keeps what its children throw from the page, and tries again when it is given new ones. */
export class Boundary extends Component<BoundaryProps, BoundaryState> {
  override state: BoundaryState = { message: null };

  static getDerivedStateFromError(error: unknown): BoundaryState {
    return { message: messageOf(error) };
  }

  static getDerivedStateFromProps({ children }: BoundaryProps, state: BoundaryState): BoundaryState | null {
    return children === state.children ? null : { message: null, children };
  }

  override render(): ReactNode {
    const { message } = this.state;
    if (message === null) return this.props.children;
    return this.props.fallback(message, () => this.setState({ message: null }));
  }
}

/** One that stands `alone` brings its own frame. A still picture has no room for one, and fails instead. */
export function Alert({ message, alone }: { message: string; alone?: boolean }): ReactNode {
  const still = useContext(StillContext);
  // A server's renderer runs no effects.
  if (still?.take) still.problems.add({ message });
  useLayoutEffect(() => {
    const problem = { message };
    still?.problems.add(problem);
    return () => void still?.problems.delete(problem);
  }, [still, message]);
  if (still) return null;
  const alert = (
    <div role="alert" className="tangency-alert">
      {message}
    </div>
  );
  return alone ? <Themed className="tangency-figure">{alert}</Themed> : alert;
}

export const asAlert = (message: string): ReactNode => <Alert message={message} />;

/** An alert about something that may well work the next time. */
export function Retry({ children, onRetry }: { children: ReactNode; onRetry: () => void }): ReactNode {
  return (
    <div role="alert" className="tangency-alert">
      {children}{" "}
      <button type="button" className="tangency-button" onClick={onRetry}>
        <Say message={useMessages(FIGURE).tryAgain} />
      </button>
    </div>
  );
}

/** Round a whole widget, so that no fault in it unmounts the host's page. */
export function Contained({ className, children }: { className: string; children: ReactNode }): ReactNode {
  const fallback = (message: string, retry: () => void): ReactNode => (
    <Themed className={className}>
      <Retry onRetry={retry}>{message}</Retry>
    </Themed>
  );
  return <Boundary fallback={fallback}>{children}</Boundary>;
}
