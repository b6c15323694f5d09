import { useStore, useThree } from "@react-three/fiber";
import { useInsertionEffect, useLayoutEffect, type ReactNode } from "react";
import type { Placer } from "../drawing/Overlay.ts";
import { Problem } from "../drawing/Problem.tsx";
import { useStage } from "../drawing/Stage.ts";
import { useRegistry } from "../scene/IntersectionProvider.tsx";
import type { CameraChoice } from "./camera/cameraProp.ts";
import { CameraRig } from "./camera/CameraRig.tsx";
import { useFraming } from "./camera/useFraming.ts";
import type { Viewpoint } from "./camera/Viewpoint.ts";
import { Contents } from "./Contents.tsx";
import { useFigure } from "./figureState.ts";
import { GraphPaper } from "./GraphPaper.tsx";
import { Ground } from "./Ground.tsx";
import { AnswerMarks } from "./readout/AnswerMarks.tsx";
import { guardFrames } from "./renderer/guardFrames.ts";

interface FigureSceneProps {
  viewpoint: Viewpoint;
  camera: CameraChoice;
  grid: boolean;
  reveal: boolean;
  marks: boolean;
  glides: boolean;
  /** What is wrong with the figure's own props. */
  problem: string | null;
  children: ReactNode;
}

/** Keeps labels from under the tools, the compass and the hint. */
const reserveCorners: Placer = ({ width, height }, taken) => {
  taken.push(
    { x: width - 170, y: 0, width: 170, height: 38 },
    { x: 0, y: height - 58, width: 58, height: 58 },
    { x: width - 290, y: height - 24, width: 290, height: 24 },
  );
};

/** All that is inside a figure's canvas. */
export function FigureScene({
  viewpoint,
  camera,
  grid,
  reveal,
  marks,
  glides,
  problem,
  children,
}: FigureSceneProps): ReactNode {
  // Before any child renders, since useFrame takes what it subscribes with then.
  guardFrames(useStore());
  const stage = useStage();
  const { flat } = useRegistry("<Figure>");
  // Earlier than the children's layout effects, which go by these.
  useInsertionEffect(
    () => void Object.assign(stage, { reveals: reveal, flat, glides }),
    [stage, reveal, flat, glides],
  );
  useLayoutEffect(() => stage.invalidate(), [stage, reveal, flat]);
  const aspect = useThree(({ size }) => size.width / size.height);
  const groundLevel = useFraming(viewpoint, camera, aspect);
  const { overlay } = stage;
  const { mounted } = useFigure("Figure");
  useLayoutEffect(() => mounted.set(true), [mounted]);
  useLayoutEffect(() => {
    overlay?.placers.add(reserveCorners);
    return () => void overlay?.placers.delete(reserveCorners);
  }, [overlay]);

  return (
    <>
      <CameraRig viewpoint={viewpoint} parallel={camera.parallel ?? false} flat={flat !== null} />
      {/* Our shapes shade themselves; the lights are for an author's own meshes. */}
      <hemisphereLight args={["white", "gray", 1.8]} />
      <directionalLight position={[-2, 5, 4]} intensity={1.4} />
      <Contents>{children}</Contents>
      {grid && (flat ? <GraphPaper /> : <Ground height={groundLevel} />)}
      {reveal && <AnswerMarks automatic={marks} />}
      <Problem message={problem} />
    </>
  );
}
