import { useMemo, type ReactNode } from "react";
import { messageOf } from "../../drawing/problems.ts";
import { assemble } from "../../explain/listings/assemble.ts";
import { CODE_LANGUAGES, TRANSLATED, type CodeLanguage } from "../../explain/listings/languages.ts";
import type { Names, Working } from "../../explain/types.ts";
import { useMessages } from "../../messages/useMessages.tsx";
import { useLoaded } from "../../state/useLoaded.ts";
import { Retry } from "../Boundary.tsx";
import { Code } from "./Code.tsx";
import { CopyButton } from "./CopyButton.tsx";
import { marked, Phrases } from "./Phrases.tsx";
import { useCodeLanguage } from "./useCodeLanguage.ts";
import { STEPS } from "./words.ts";

type Language = typeof import("./languages/cpp.ts");

const LOADERS: Record<CodeLanguage, () => Promise<Language | null>> = {
  javascript: async () => null,
  cpp: () => import("./languages/cpp.ts"),
  csharp: () => import("./languages/csharp.ts"),
  python: () => import("./languages/python.ts"),
};

interface ListingProps {
  working: Pick<Working, "code" | "helpersFrom" | "footnote" | "language">;
  /** The step's lines of the JavaScript. */
  lines: readonly number[];
  names: Names;
  codeLanguage: CodeLanguage | undefined;
}

/** The method's code, in the language that the reader has chosen if it comes in that. */
export function Listing({ working, lines, names, codeLanguage }: ListingProps): ReactNode {
  const words = useMessages(STEPS);
  const source = TRANSLATED.get(working.code);
  const [chosen, choose] = useCodeLanguage(codeLanguage);
  const { value: language, error, retry } = useLoaded(LOADERS[source ? chosen : "javascript"]);
  const other = useMemo(() => source && language && assemble(language.PROGRAMS, source), [source, language]);
  const steps = Object.entries(source?.lines ?? {}).filter(([, own]) => own.every((n) => lines.includes(n)));
  const shown = other
    ? { ...other, lines: steps.flatMap(([name]) => other.lines[name]!) }
    : { ...working, lines };
  return (
    <div className="tangency-listing">
      {error !== undefined && (
        <Retry onRetry={retry}>{`${CODE_LANGUAGES[chosen]} could not be loaded: ${messageOf(error)}`}</Retry>
      )}
      <Code
        code={shown.code}
        lines={shown.lines}
        methodFrom={other?.methodFrom}
        helpersFrom={shown.helpersFrom}
        parser={language?.parser}
        label={words.codeLabel}
      />
      <div className="tangency-footnote">
        <span {...marked(working.language)}>
          <Phrases phrases={working.footnote} names={names} />
        </span>
        {source && (
          <select
            className="tangency-button"
            {...words.codeLanguage.label()}
            translate="no"
            value={chosen}
            onChange={({ target }) => choose(target.value as CodeLanguage)}
            // The arrow keys are its own, not the steps'.
            onKeyDown={(event) => event.stopPropagation()}
          >
            {Object.entries(CODE_LANGUAGES).map(([value, name]) => (
              <option key={value} value={value} lang="en">
                {name}
              </option>
            ))}
          </select>
        )}
        <CopyButton text={shown.code} />
      </div>
    </div>
  );
}
