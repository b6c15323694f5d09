import type { ReactNode } from "react";
import { formatTerms } from "../../explain/format.ts";
import { XYZ } from "../../explain/xyz.ts";
import { blend, CORNERS } from "../../explain/steps/corners.ts";
import { clamp, type Vec3 } from "../../geometry/vector.ts";
import { Say, useMessages } from "../../messages/useMessages.tsx";
import { STEPS } from "./words.ts";

/** A bar's place: the track runs from −0.5 to 1.5. */
const percent = (weight: number): number => 50 * (clamp(weight, -0.5, 1.5) + 0.5);

/** The three weights as bars from 0, and the colour that they blend. Without weights it keeps its room. */
export function Weights({ weights }: { weights: Vec3 | undefined }): ReactNode {
  const words = useMessages(STEPS);
  const inside = weights && Math.min(...weights) >= 0;
  return (
    <div className="tangency-weights" role="group" {...words.weights.label()}>
      {XYZ.map((i) => {
        const { name, letter, tone } = CORNERS[i];
        const weight = weights?.[i] ?? 0;
        return (
          <div
            key={name}
            className={`tangency-weight tangency-tone-${tone}`}
            data-negative={weight < 0 ? "" : undefined}
          >
            <span
              className="tangency-swatch"
              style={{ background: blend([+(i === 0), +(i === 1), +(i === 2)]) }}
            />
            <span {...words.weight.language}>
              {words.weight.parts({ weight: { name: letter }, corner: { name } }).map((part, j) =>
                typeof part === "string" ? (
                  part
                ) : (
                  <span key={j} className="tangency-said-variable">
                    {part.name}
                  </span>
                ),
              )}
            </span>
            <span className="tangency-bars">
              <span
                className="tangency-bar"
                style={{
                  left: `${percent(Math.min(weight, 0))}%`,
                  right: `${100 - percent(Math.max(weight, 0))}%`,
                }}
              />
            </span>
            <span className="tangency-step-note" dir="ltr">
              {weights ? formatTerms(weights)[i] : "–"}
            </span>
          </div>
        );
      })}
      <div className="tangency-blend">
        <span className="tangency-swatch" style={{ background: inside ? blend(weights) : undefined }} />
        <Say message={inside ? words.blend : words.noBlend} />
      </div>
    </div>
  );
}
