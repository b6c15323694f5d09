import type { Preview } from "@storybook/react-vite";
import { useSyncExternalStore, type ReactNode } from "react";
import { GLOBALS_UPDATED, SET_GLOBALS } from "storybook/internal/core-events";
import { addons } from "storybook/preview-api";
import { Messages, type MessageSet } from "../src/index.ts";
import { ko } from "../src/locales/ko/index.ts";

const ENGLISH: MessageSet = {};

/** The toolbar's menu of languages. */
export const LANGUAGE_MENU: NonNullable<Preview["globalTypes"]>[string] = {
  description: "The language of figures, steps and exercise controls",
  toolbar: {
    icon: "globe",
    dynamicTitle: true,
    items: [
      { value: "en", title: "English" },
      { value: "ko", title: "한국어" },
    ],
  },
};

export function InLanguage({ locale, children }: { locale: unknown; children: ReactNode }): ReactNode {
  return <Messages value={locale === "ko" ? ko : ENGLISH}>{children}</Messages>;
}

function watchGlobals(onChange: () => void): () => void {
  const channel = addons.getChannel();
  channel.on(GLOBALS_UPDATED, onChange);
  return () => channel.off(GLOBALS_UPDATED, onChange);
}

function chosenLocale(): unknown {
  const channel = addons.getChannel();
  return (channel.last(GLOBALS_UPDATED) ?? channel.last(SET_GLOBALS))?.[0].globals.locale;
}

/** For a page's own figures, which no decorator reaches. */
export const useLocale = (): unknown => useSyncExternalStore(watchGlobals, chosenLocale);
