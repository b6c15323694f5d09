import type { PointerEvent, ReactNode } from "react";
import { planeFromTriangle, type Triangle } from "../../../geometry/index.ts";
import { distance, dot, sub, type Vec3 } from "../../../vector.ts";
import type { LessonStateProps } from "../../frame/index.ts";
import { COLORS } from "../../kit/colors.ts";
import { cameraOf, clickAt, clickOf, HEIGHT, pixelAt, WIDTH, type Camera } from "./camera.ts";
import { hitsOf } from "./pick.ts";
import { WORLD } from "./world.ts";

const LIGHT: Vec3 = [-0.35, 0.8, 0.49];
const FLOOR = [-2, -1, 0, 1, 2].flatMap((i): Vec3[][] => [
  [
    [-3, 0, 1.5 * i],
    [3, 0, 1.5 * i],
  ],
  [
    [1.5 * i, 0, -3],
    [1.5 * i, 0, 3],
  ],
]);

const outline = (camera: Camera, points: readonly Vec3[]): string =>
  points.map((p) => pixelAt(camera, p).join()).join(" ");

/** The triangles that face the eye, the farthest things first, so that nearer ones are painted over them. */
function facing({ eye }: Camera): { triangle: Triangle; name: string; color: string }[] {
  return [...WORLD]
    .sort((p, q) => distance(q.center, eye) - distance(p.center, eye))
    .flatMap(({ triangles, name, color }) => triangles.map((triangle) => ({ triangle, name, color })))
    .filter(({ triangle }) => dot(planeFromTriangle(triangle)!.normal, sub(eye, triangle.a)) > 0);
}

const shaded = (color: string, triangle: Triangle): string =>
  `color-mix(in srgb, ${color} ${40 - 24 * dot(planeFromTriangle(triangle)!.normal, LIGHT)}%, var(--tangency-background))`;

/** The game's screen. The sliders beside it do for a keyboard what a click on it does. */
export function PlayerView({ scene, set }: LessonStateProps): ReactNode {
  const camera = cameraOf(scene);
  const [px, py] = clickOf(scene);
  const picked = hitsOf(scene)[0]?.triangle;

  const aim = ({ currentTarget, clientX, clientY }: PointerEvent, ongoing: boolean): void => {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    set(clickAt([((clientX - left) * WIDTH) / width, ((clientY - top) * HEIGHT) / height]), ongoing);
  };
  const held = (event: PointerEvent): boolean => event.currentTarget.hasPointerCapture(event.pointerId);
  const press = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    // A finger may only be starting to scroll the page.
    if (event.pointerType !== "touch") aim(event, true);
  };

  const crosshair = `M${px - 11} ${py}h7m8 0h7M${px} ${py - 11}v7m0 8v7`;
  return (
    <svg
      className="tangency-player-view"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={scene.say`What the player sees: a gem, a crate and a tent, with a crosshair at pixel ${px}, ${py}.`}
      onPointerDown={press}
      onPointerMove={(event) => held(event) && aim(event, true)}
      onPointerUp={(event) => held(event) && aim(event, false)}
    >
      {FLOOR.map((line, i) => (
        <polyline key={i} points={outline(camera, line)} stroke="var(--tangency-border)" />
      ))}
      {facing(camera).map(({ triangle, name, color }, i) => (
        <polygon
          key={i}
          data-thing={name}
          points={outline(camera, [triangle.a, triangle.b, triangle.c])}
          fill={triangle === picked ? COLORS.hit : shaded(color, triangle)}
          stroke={color}
        />
      ))}
      <path d={crosshair} stroke="var(--tangency-background)" strokeWidth={5} strokeLinecap="round" />
      <path d={crosshair} stroke={COLORS.ink} strokeWidth={2} strokeLinecap="round" />
    </svg>
  );
}
