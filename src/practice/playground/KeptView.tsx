import { useCallback, useEffect, useImperativeHandle, useRef, type ReactNode, type Ref } from "react";
import { explain as explainPair } from "../../explain/explain.ts";
import { readCamera } from "../../figure/camera/cameraProp.ts";
import type { Pose } from "../../figure/camera/pose.ts";
import { Explanation } from "../../figure/explanation/Explanation.tsx";
import type { Method } from "../../figure/explanation/props.ts";
import { useFigure } from "../../figure/figureState.ts";
import { sub, type Vec3 } from "../../geometry/vector.ts";
import type { Moment } from "./history.ts";
import type { View } from "./scene.ts";

export interface KeptViewProps extends Moment {
  /** Gets a function that tells the view as the reader has it now. */
  viewRef: Ref<() => View>;
}

/** The pose to the digits that show. A scene near the greatest size has a camera too far out to be saved. */
function rounded({ position, target }: Pose): Pose | undefined {
  // From straight above, it is the small sideways offset that says which way is up.
  const [x, , z] = sub(position, target);
  const power = Math.floor(Math.log10(Math.hypot(x, z))) - 4;
  const round = (v: Vec3): Vec3 =>
    v.map((part) => Number(`${Math.round(part / 10 ** power)}e${power}`)) as unknown as Vec3;
  const pose = { position: round(position), target: round(target) };
  return readCamera(pose).problem ? undefined : pose;
}

/** The explanation and the camera. An opened scene sets them; after that they are the reader's, with no undo. */
export function KeptView({
  scene: { explain, step, anchor, camera },
  origin,
  viewRef,
}: KeptViewProps): ReactNode {
  const { resets, viewpoint } = useFigure("Playground");
  const chosenStep = useRef<number>(undefined);
  const drawnAt = useRef<Vec3>(undefined);
  const method = useCallback<Method>(
    (a, b, options) => {
      const result = explainPair(a, b, { ...options, anchor: options.anchor ?? anchor });
      drawnAt.current = result.aside?.anchor;
      return result;
    },
    [anchor],
  );
  const [idA, idB] = explain ?? [];

  useEffect(() => {
    const forget = (): void => (chosenStep.current = undefined);
    forget();
    return resets.subscribe(forget);
  }, [resets, idA, idB, step]);

  const framed = useRef(origin);
  useEffect(() => {
    if (framed.current !== origin) resets.set(resets.get() + 1);
    framed.current = origin;
    if (!camera) return;
    // As if the reader had turned it there, so that Reset still frames the whole scene.
    viewpoint.jumpTo(camera);
    viewpoint.taken();
  }, [origin, camera, resets, viewpoint]);

  useImperativeHandle(viewRef, () => () => ({
    camera: rounded(viewpoint.pose),
    step: chosenStep.current ?? step,
    anchor: explain && drawnAt.current,
  }));
  return (
    explain && (
      <Explanation
        between={explain}
        step={step}
        method={method}
        onStepChange={(number) => (chosenStep.current = number)}
      />
    )
  );
}
