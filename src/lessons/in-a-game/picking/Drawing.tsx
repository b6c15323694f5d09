import type { ReactNode } from "react";
import type { Mark } from "../../../explain/index.ts";
import { raycast, type Ray } from "../../../geometry/index.ts";
import { Marks } from "../../../index.ts";
import { add, along, type Vec3 } from "../../../vector.ts";
import type { LessonStateProps } from "../../frame/index.ts";
import { formatNumber } from "../../kit/numbers.ts";
import { useClick } from "../../kit/useClick.ts";
import { Facets } from "../Facets.tsx";
import { meshOf } from "../mesh.ts";
import {
  cameraOf,
  clickAt,
  clickOf,
  HEIGHT,
  pixelAt,
  rayThrough,
  towards,
  WIDTH,
  type Camera,
  type Pixel,
} from "./camera.ts";
import { hitsAlong } from "./pick.ts";
import { WORLD } from "./world.ts";

// Any distance gives the same rays. At this one the screen is large enough to see.
const SCREEN_DISTANCE = 1.8;
const RAY_LENGTH = 10.5;
// prettier-ignore
const CORNERS: Pixel[] = [[0, 0], [WIDTH, 0], [WIDTH, HEIGHT], [0, HEIGHT]];

const onScreen = (camera: Camera, pixel: Pixel): Vec3 =>
  along(camera.eye, towards(camera, pixel), SCREEN_DISTANCE);

function rayMarks(camera: Camera, ray: Ray): Mark[] {
  const [first, ...later] = hitsAlong(ray);
  const toFloor = ray.direction[1] < 0 ? -ray.origin[1] / ray.direction[1] : Infinity;
  const end = along(ray.origin, ray.direction, Math.min(toFloor, RAY_LENGTH));
  if (!first) return [{ kind: "arrow", tone: "ink", start: ray.origin, end }];
  const corners = [first.triangle.a, first.triangle.b, first.triangle.c];
  return [
    { kind: "polygon", tone: "hit", points: corners },
    ...imageOf(camera, corners),
    { kind: "segment", tone: "ink", start: ray.origin, end: first.point },
    {
      kind: "label",
      tone: "hit",
      at: add(along(ray.origin, ray.direction, 3.3), [0, -0.45, 0]),
      label: `t = ${formatNumber(first.distance)}`,
    },
    { kind: "segment", tone: "muted", stroke: "dashed", start: first.point, end },
    ...later.map(({ point }): Mark => ({ kind: "point", tone: "muted", at: point })),
    { kind: "point", tone: "hit", at: first.point },
  ];
}

/** A triangle as the screen shows it, unless part of it is out of view. */
function imageOf(camera: Camera, corners: readonly Vec3[]): Mark[] {
  const pixels = corners.map((p) => pixelAt(camera, p));
  if (pixels.some(([px, py]) => px < 0 || px > WIDTH || py < 0 || py > HEIGHT)) return [];
  return [{ kind: "polygon", tone: "hit", points: pixels.map((pixel) => onScreen(camera, pixel)) }];
}

/** The second viewpoint: the player's eye and screen from outside, and the ray that a click makes. */
export function Drawing({ scene, set }: LessonStateProps): ReactNode {
  const camera = cameraOf(scene);
  const screen = CORNERS.map((pixel) => onScreen(camera, pixel));

  // A click on the screen, or on a thing, is the player's click at the pixel where that point appears.
  useClick((sight) => {
    // prettier-ignore
    const glass = meshOf(screen, [[0, 1, 2], [0, 2, 3]]).flatMap((half) => raycast(sight, half) ?? []);
    const [hit] = [...glass, ...hitsAlong(sight)];
    if (hit) set(clickAt(pixelAt(camera, hit.point)));
  });

  const marks: Mark[] = [
    ...screen.flatMap((corner, i): Mark[] => [
      { kind: "segment", tone: "muted", stroke: "thin", start: camera.eye, end: corner },
      { kind: "segment", tone: "ink", start: corner, end: screen[(i + 1) % 4]! },
    ]),
    {
      kind: "label",
      tone: "ink",
      at: add(onScreen(camera, [WIDTH / 2, 0]), [0, 0.7, 0]),
      label: scene.say`screen`,
    },
    { kind: "point", tone: "ink", at: camera.eye, label: scene.say`eye` },
    { kind: "point", tone: "ink", at: onScreen(camera, clickOf(scene)) },
    ...WORLD.map(({ name, color, center: [x, y, z] }): Mark => {
      // Over what floats and under what stands, where few rays pass.
      const at: Vec3 = [x, y > 1 ? y + 1.25 : -0.85, z];
      return { kind: "label", tone: "ink", color, at, label: scene.say(name) };
    }),
    ...rayMarks(camera, rayThrough(camera, clickOf(scene))),
  ];
  return (
    <>
      {WORLD.map(({ name, triangles, color }) => (
        <Facets key={name} triangles={triangles} color={color} />
      ))}
      <Marks marks={marks} />
    </>
  );
}
