import { createContext, useContext, type ReactNode } from "react";
import { ENGLISH, type Locale } from "./locale.ts";
import type { Message, Values } from "./Message.ts";
import { translate, type Section, type Spoken } from "./section.ts";

/** The set that `<Messages>` gives. react-three-fiber carries it into the canvas. */
export const MessagesContext = createContext<Locale>(ENGLISH);

export const useMessages = <Words,>(section: Section<string, Words>): Spoken<Words> =>
  translate(section, useContext(MessagesContext));

/** A message as text that is marked with its language and direction. */
export function Say({ message, values }: { message: Message; values?: Values }): ReactNode {
  return <span {...message.language}>{message.text(values)}</span>;
}
