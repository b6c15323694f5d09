import { useLayoutEffect, useRef, useState, type ReactNode } from "react";
import { typeset } from "./typeset.ts";

export interface TexProps {
  /** The TeX. */
  children: string | number | readonly (string | number)[];
  /** On a line of its own, rather than within one. */
  display?: boolean;
}

/** Typeset maths in prose. Until the typesetter has loaded, as on a server, it shows its source. */
export function Tex({ children, display = false }: TexProps): ReactNode {
  const host = useRef<HTMLSpanElement>(null);
  const [fault, setFault] = useState<string | null>(null);
  const pieces: unknown[] = [children ?? ""].flat();
  const isText = pieces.every((piece) => typeof piece === "string" || typeof piece === "number");
  const tex = isText ? pieces.join("") : "";
  const problem = isText ? fault : 'its child must be a string, such as {"x^2"}.';

  useLayoutEffect(() => {
    let current = true;
    void typeset(host.current!, tex, display).then((found) => current && setFault(found));
    return () => void (current = false);
  }, [tex, display]);

  return (
    <span className="tangency-formula" data-display={display ? "" : undefined} dir="ltr" translate="no">
      <span ref={host} className="tangency-typeset" data-source={tex} hidden={problem !== null} />
      {problem && (
        <span role="alert" className="tangency-bad-tex">
          {`<Tex>: ${problem}`}
        </span>
      )}
    </span>
  );
}
