import type { ReactNode } from "react";
import { useMessages } from "../../messages/useMessages.tsx";
import { useQuery } from "../../scene/useQuery.ts";
import { useCell } from "../../state/cell.ts";
import { useFigure } from "../figureState.ts";
import { Icon } from "../Icon.tsx";
import { inWords } from "./finding.ts";
import { summarise } from "./summary.ts";
import { READOUT } from "./words.ts";

/** The verdict in words. Only a change of its first word is announced, not each new number. */
export function Readout({ settled }: { settled: boolean }): ReactNode {
  const figure = useFigure("Figure");
  const [explained] = useCell(figure.stepMarks).values();
  const [find] = useCell(figure.findings).values();
  const words = useMessages(READOUT);
  const { outcome, word, detail, languages } = useQuery("<Figure>", (registry) =>
    inWords(find?.(registry) ?? summarise(registry, explained?.between), words),
  );
  // Its room is kept only until it is known that there is nothing to test.
  if (settled && !word && detail.length === 0) return null;
  return (
    <div
      className="tangency-readout"
      role="status"
      aria-atomic="false"
      data-verdict={outcome}
      dir={languages?.detail?.dir ?? "auto"}
    >
      {word && (
        <span className="tangency-verdict" {...languages?.word}>
          {outcome !== "none" && <Icon name={outcome} />}
          {word}
        </span>
      )}{" "}
      <span className="tangency-detail" aria-live="off" {...languages?.detail}>
        {detail.map((part, i) => (typeof part === "string" ? part : <Name key={i} {...part} />))}
      </span>
    </div>
  );
}

/** A shape's name in its colour; a colour that the theme did not choose may be too pale for text. */
export function Name({ name, color }: { name: string; color: string }): ReactNode {
  return (
    <bdi
      className="tangency-name"
      style={color.startsWith("var(--tg-") ? { color } : { borderBottomColor: color }}
    >
      {name}
    </bdi>
  );
}
