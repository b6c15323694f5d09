import type { ReactNode } from "react";
import { cornersOf } from "../../../geometry/box.ts";
import type { AABB, Plane } from "../../../geometry/index.ts";
import { mean } from "../../../geometry/vector.ts";
import { along, distance, dot, sub, type Vec3 } from "../../../vector.ts";
import { useSay } from "../../frame/index.ts";
import { COLORS } from "../../kit/colors.ts";
import { ASPECT } from "./cull.ts";
import { planesOf, type Camera } from "./planes.ts";

const HEIGHT = 150;
const WIDTH = ASPECT * HEIGHT;
// prettier-ignore
const BOX_FACES = [[0, 2, 6, 4], [1, 3, 7, 5], [0, 1, 5, 4], [2, 3, 7, 6], [0, 1, 3, 2], [4, 5, 7, 6]];

/** The part of a polygon on the inner side of a plane. */
function clip(points: readonly Vec3[], { normal, distance }: Plane): Vec3[] {
  return points.flatMap((p, i) => {
    const q = points[(i + 1) % points.length]!;
    const [s, t] = [dot(normal, p) - distance, dot(normal, q) - distance];
    return [...(s >= 0 ? [p] : []), ...(s * t < 0 ? [along(p, sub(q, p), s / (s - t))] : [])];
  });
}

function pixelAt({ eye, across, up }: Camera, p: Vec3): string {
  const [depth, y, z] = sub(p, eye);
  return `${(WIDTH / 2) * (1 + z / (depth * across))},${(HEIGHT / 2) * (1 - y / (depth * up))}`;
}

/** The box as the camera sees it: each face cut down by the six planes, and the farthest painted first. */
export function CameraView({ camera, box }: { camera: Camera; box: AABB }): ReactNode {
  const say = useSay();
  const corners = cornersOf(box);
  const faces = BOX_FACES.map((face) => face.map((i) => corners[i]!))
    .sort((p, q) => distance(mean(q), camera.eye) - distance(mean(p), camera.eye))
    .map((face) => planesOf(camera).reduce(clip, face))
    .filter((face) => face.length > 2);
  return (
    <svg
      className="tangency-camera-view"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={say(faces.length > 0 ? "The camera sees the box." : "The camera sees nothing.")}
    >
      {faces.map((face, i) => (
        <polygon
          key={i}
          points={face.map((p) => pixelAt(camera, p)).join(" ")}
          fill={COLORS.a}
          fillOpacity={0.18}
          stroke={COLORS.a}
        />
      ))}
      {faces.length === 0 && (
        <text
          x={WIDTH / 2}
          y={HEIGHT / 2}
          fontSize={20}
          textAnchor="middle"
          dominantBaseline="middle"
          fill={COLORS.muted}
        >
          {say`nothing`}
        </text>
      )}
    </svg>
  );
}
