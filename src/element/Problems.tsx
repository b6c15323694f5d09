import type { ReactNode } from "react";
import { Problem } from "../drawing/Problem.tsx";

/** Shows messages in the enclosing figure. */
export const Problems = ({ messages }: { messages: readonly string[] }): ReactNode =>
  messages.map((message) => <Problem key={message} message={message} />);
