import { OrbitControls } from "@react-three/drei";
import { useFrame, useThree } from "@react-three/fiber";
import { useEffect, useLayoutEffect, type ReactNode } from "react";
import { MOUSE, TOUCH, type Vector3 } from "three";
import { useStage } from "../../drawing/Stage.ts";
import { useCell } from "../../state/cell.ts";
import { useSightline } from "./useSightline.ts";
import type { Viewpoint } from "./Viewpoint.ts";

// One finger is the page's, for scrolling.
const TOUCHES = { TWO: TOUCH.DOLLY_ROTATE };
const BUTTONS = { LEFT: MOUSE.ROTATE, MIDDLE: MOUSE.DOLLY, RIGHT: MOUSE.PAN };
const FLAT_TOUCHES = { TWO: TOUCH.DOLLY_PAN };
const FLAT_BUTTONS = { ...BUTTONS, LEFT: MOUSE.PAN };

interface CameraRigProps {
  viewpoint: Viewpoint;
  parallel: boolean;
  flat: boolean;
}

/** Makes the viewpoint the canvas's camera, and lets the pointer turn it without trapping the page's scroll. */
export function CameraRig({ viewpoint, parallel, flat }: CameraRigProps): ReactNode {
  const { overlay } = useStage();
  const camera = useCell(viewpoint.camera);
  const set = useThree((state) => state.set);
  const invalidate = useThree((state) => state.invalidate);
  const canvas = useThree((state) => state.gl.domElement);

  useLayoutEffect(() => void Object.assign(viewpoint, { locked: flat }), [viewpoint, flat]);
  useSightline(viewpoint, parallel || flat);
  useFrame(viewpoint.advance);
  useLayoutEffect(() => set({ camera }), [set, camera]);
  useLayoutEffect(() => viewpoint.moves.subscribe(() => invalidate()), [viewpoint, invalidate]);

  useEffect(() => {
    const stop = new AbortController();
    const options = { signal: stop.signal, capture: true };
    // A pinch on a trackpad arrives as a wheel with Ctrl held.
    const leaveWheel = (event: WheelEvent): void => {
      if (!event.ctrlKey && !event.metaKey) event.stopImmediatePropagation();
    };
    const keepPinch = (event: TouchEvent): void => {
      if (event.targetTouches.length > 1 && event.cancelable) event.preventDefault();
    };
    canvas.addEventListener("wheel", leaveWheel, { ...options, passive: true });
    canvas.addEventListener("touchmove", keepPinch, { ...options, passive: false });
    return () => stop.abort();
  }, [canvas]);

  // As a prop, the target would be copied, and the two would drift apart.
  const shareTarget = (controls: { target: Vector3 } | null): void => {
    if (controls) controls.target = viewpoint.target;
  };

  if (!overlay) return null;
  return (
    <OrbitControls
      camera={camera}
      domElement={canvas}
      ref={shareTarget}
      touches={flat ? FLAT_TOUCHES : TOUCHES}
      mouseButtons={flat ? FLAT_BUTTONS : BUTTONS}
      enableRotate={!flat}
      enableDamping={false}
      rotateSpeed={0.6}
      onStart={viewpoint.taken}
      onChange={viewpoint.moved}
    />
  );
}
