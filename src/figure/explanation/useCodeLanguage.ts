import { useSyncExternalStore } from "react";
import { isCodeLanguage, type CodeLanguage } from "../../explain/listings/languages.ts";
import { Cell, useCell } from "../../state/cell.ts";
import { readStored, watchStorage, writeStored } from "../../storage/localStorage.ts";

const KEY = "tangency:code-language";
/** Where storage is blocked, the choice lasts as long as the page. */
const unstored = new Cell<CodeLanguage | null>(null);

function choose(language: CodeLanguage): void {
  unstored.set(writeStored(KEY, language) ? null : language);
}

/** The reader's choice, which all figures share, and until there is one the author's. */
export function useCodeLanguage(first: CodeLanguage = "javascript"): [CodeLanguage, typeof choose] {
  const stored = useSyncExternalStore(
    watchStorage,
    () => readStored(KEY),
    () => null,
  );
  return [useCell(unstored) ?? (isCodeLanguage(stored) ? stored : first), choose];
}
