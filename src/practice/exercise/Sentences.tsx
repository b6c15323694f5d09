import { Fragment, type ReactNode } from "react";
import type { Message, Named, Values } from "../../messages/Message.ts";
import type { Spoken } from "../../messages/section.ts";
import type { EXERCISE } from "./words.ts";

export type Words = Spoken<(typeof EXERCISE)["english"]>;

/** A `Named` value is English whatever the sentence's language, as an engine's error is. */
export type Sentence = readonly [message: Message, values?: Values<Named>];

export const IN_ENGLISH = { lang: "en", dir: "ltr" } as const;

/** Sentences in a row, each marked with its language. */
export const Sentences = ({ of }: { of: readonly Sentence[] }): ReactNode =>
  of.map(([message, values], i) => (
    <Fragment key={i}>
      {i > 0 && " "}
      <span {...message.language}>
        {message.parts(values).map((part, j) =>
          typeof part === "string" ? (
            part
          ) : (
            <span key={j} {...IN_ENGLISH}>
              {part.name}
            </span>
          ),
        )}
      </span>
    </Fragment>
  ));
