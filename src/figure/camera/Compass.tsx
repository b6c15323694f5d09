import type { KeyboardEvent, ReactNode } from "react";
import { Vector3 } from "three";
import { WORLD_AXES } from "../../geometry/rotation.ts";
import { useMessages } from "../../messages/useMessages.tsx";
import { useCell } from "../../state/cell.ts";
import { FIGURE } from "../words.ts";
import type { Viewpoint } from "./Viewpoint.ts";

// Drawn, not written: as text they would count as the button's name.
const LETTERS = ["M-2.5-3l5 6m0-6l-5 6", "M-2.5-3.5l2.5 5m2.5-5l-4 8", "M-2.5-3h5l-5 6h5"];
const TURN = Math.PI / 18;
const ARROWS = new Map([
  ["ArrowLeft", [-1, 0]],
  ["ArrowRight", [1, 0]],
  ["ArrowUp", [0, 1]],
  ["ArrowDown", [0, -1]],
]);
const ZOOMS = new Map([
  ["+", 0.85],
  ["=", 0.85],
  ["-", 1 / 0.85],
]);

/** Shows which way x, y and z run, and is where the keyboard takes hold of the camera. */
export function Compass({ viewpoint, flat }: { viewpoint: Viewpoint; flat: boolean }): ReactNode {
  const help = useMessages(FIGURE)[flat ? "flatCompass" : "compass"];
  useCell(viewpoint.moves);
  const toView = viewpoint.camera.get().quaternion.clone().invert();

  const onKeyDown = (event: KeyboardEvent): void => {
    const [right = 0, up = 0] = ARROWS.get(event.key) ?? [];
    const zoom = ZOOMS.get(event.key);
    if (event.ctrlKey || event.metaKey || event.altKey || !(right || up || zoom)) return;
    event.preventDefault();
    event.stopPropagation();
    viewpoint.steer(
      event.shiftKey || flat
        ? { right: right / 10, up: up / 10, zoom }
        : { turn: right * TURN, tilt: up * TURN, zoom },
    );
  };

  return (
    <button
      type="button"
      className="tangency-compass"
      {...help.label()}
      title={help.text()}
      onKeyDown={onKeyDown}
      onClick={flat ? undefined : () => viewpoint.steer({ turn: 3 * TURN })}
    >
      <svg viewBox="-28 -28 56 56" aria-hidden="true">
        {WORLD_AXES.map((axis, i) => {
          const { x, y } = new Vector3(...axis).applyQuaternion(toView);
          const shown = Math.hypot(x, y);
          if (shown < 0.15) return null;
          const reach = 15 + 7 / shown;
          return (
            <g key={i}>
              <line x2={(15 * x).toFixed(1)} y2={(-15 * y).toFixed(1)} />
              <path
                d={LETTERS[i]}
                transform={`translate(${(reach * x).toFixed(1)} ${(-reach * y).toFixed(1)})`}
              />
            </g>
          );
        })}
      </svg>
    </button>
  );
}
