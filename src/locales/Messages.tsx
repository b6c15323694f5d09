import type { ReactNode } from "react";
import { checkLocale } from "../messages/locale.ts";
import { MessagesContext } from "../messages/useMessages.tsx";
import type { MessageSet } from "./sections.ts";

export interface MessagesProps {
  /** A set such as `ko` from `tangency/locales/ko`. What it lacks is said in English. */
  value: MessageSet;
  children?: ReactNode;
}

/** Sets the text of every figure, explanation and exercise below it. */
export function Messages({ value, children }: MessagesProps): ReactNode {
  checkLocale("<Messages>: value", value);
  return <MessagesContext value={value}>{children}</MessagesContext>;
}
