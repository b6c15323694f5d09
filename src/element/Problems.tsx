import type { ReactNode } from "react";
import { useProblem } from "../drawing/problems.ts";

function Problem({ message }: { message: string }): null {
  useProblem(message);
  return null;
}

/** Shows messages in the enclosing figure. */
export const Problems = ({ messages }: { messages: readonly string[] }): ReactNode =>
  messages.map((message) => <Problem key={message} message={message} />);
