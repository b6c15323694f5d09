import { Component, type ReactNode } from "react";
import { messageOf } from "../drawing/problems.ts";

interface BoundaryProps {
  children: ReactNode;
  fallback: (message: string) => ReactNode;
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
    return this.state.message === null ? this.props.children : this.props.fallback(this.state.message);
  }
}

export const asAlert = (message: string): ReactNode => (
  <div role="alert" className="tangency-alert">
    {message}
  </div>
);
