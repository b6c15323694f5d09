"use client";
import { useThree } from "@react-three/fiber";
import { Suspense, useContext, useLayoutEffect, type ReactNode } from "react";
import type { Placer } from "../drawing/Overlay.ts";
import { useProblem } from "../drawing/problems.ts";
import { RevealContext } from "../drawing/reveal.ts";
import { useStage } from "../drawing/Stage.ts";
import { Boundary } from "./Boundary.tsx";
import type { CameraChoice } from "./camera/cameraProp.ts";
import { CameraRig } from "./camera/CameraRig.tsx";
import { useFraming } from "./camera/useFraming.ts";
import type { Viewpoint } from "./camera/Viewpoint.ts";
import { Ground } from "./Ground.tsx";
import { AnswerMarks } from "./readout/AnswerMarks.tsx";

interface FigureSceneProps {
  viewpoint: Viewpoint;
  camera: CameraChoice;
  grid: boolean;
  /** What is wrong with the figure's own props. */
  problem: string | null;
  children: ReactNode;
}

function Problem({ message }: { message: string | null }): null {
  useProblem(message);
  return null;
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
export function FigureScene({ viewpoint, camera, grid, problem, children }: FigureSceneProps): ReactNode {
  const reveal = useContext(RevealContext);
  const aspect = useThree(({ size }) => size.width / size.height);
  const groundLevel = useFraming(viewpoint, camera, aspect);
  const { overlay } = useStage();
  useLayoutEffect(() => {
    overlay?.placers.add(reserveCorners);
    return () => void overlay?.placers.delete(reserveCorners);
  }, [overlay]);

  return (
    <>
      <CameraRig viewpoint={viewpoint} parallel={camera.parallel ?? false} />
      {/* Our shapes shade themselves; the lights are for an author's own meshes. */}
      <hemisphereLight args={["white", "gray", 1.8]} />
      <directionalLight position={[-2, 5, 4]} intensity={1.4} />
      <Boundary fallback={(message) => <Problem message={message} />}>
        <Suspense>{children}</Suspense>
      </Boundary>
      {grid && <Ground level={groundLevel} />}
      {reveal && <AnswerMarks />}
      <Problem message={problem} />
    </>
  );
}
