import { useFrame } from "@react-three/fiber";
import { memo, useCallback, useLayoutEffect, useMemo, useRef, useState, type ReactNode } from "react";
import type { Group } from "three";
import { thin } from "../../../explain/draw.ts";
import type { Mark } from "../../../explain/index.ts";
import { edgesOfBox } from "../../../geometry/box.ts";
import { aabb, interval, type OBB as OBBShape } from "../../../geometry/index.ts";
import { WORLD_AXES } from "../../../geometry/rotation.ts";
import { AABB, Marks, OBB } from "../../../index.ts";
import type { Vec3 } from "../../../vector.ts";
import type { LessonStateProps } from "../../frame/index.ts";
import { COLORS } from "../../kit/colors.ts";
import { boxesAt, crowdOf, ROOM } from "./crowd.ts";
import { survey, type Fate } from "./survey.ts";
import { FATE_COLORS, useReport } from "./tally.tsx";

// More bounding boxes than this are a thicket.
const MOST_BOUNDS = 30;
const paler = (color: string): string => `color-mix(in srgb, ${color} 35%, ${COLORS.background})`;
// Skipped boxes are pale, so the three kinds differ in more than hue.
const PALE = paler(FATE_COLORS.skipped);
const WALLS: Vec3 = [ROOM[0] + 0.3, ROOM[1] + 0.3, ROOM[2] + 0.3];

/** The lesson does its own tests, to count them, so these are passive. */
const Box = memo(({ halfSize, color }: { halfSize: Vec3; color: string }) => (
  <group>
    <OBB halfSize={halfSize} color={color} passive />
  </group>
));

function boundsOf(box: OBBShape, fate: Fate): Mark[] {
  const [x, y, z] = WORLD_AXES.map((axis, i) => interval(box, axis).max - box.center[i]!);
  const color = paler(FATE_COLORS[fate]);
  const bounds = aabb({ center: box.center, halfSize: [x!, y!, z!] });
  return edgesOfBox(bounds).map(([start, end]) => ({ ...thin(start, end, "muted"), color }));
}

export function Drawing({ scene }: LessonStateProps): ReactNode {
  const crowd = useMemo(() => crowdOf(scene), [scene]);
  const broadPhase = scene.dial("broadPhase") === 1;
  const [{ boxes: placed, fates }, setFrame] = useState({ boxes: [] as OBBShape[], fates: [] as Fate[] });
  const room = useRef<Group>(null);
  const seconds = useRef(0);
  const report = useReport();

  const place = useCallback(() => {
    const boxes = boxesAt(crowd, seconds.current);
    const { fates: found, ...tally } = survey(boxes, broadPhase);
    report(tally);
    setFrame({ boxes, fates: found });
    room.current?.children.forEach(({ position, quaternion }, i) => {
      position.fromArray(boxes[i]!.center);
      quaternion.fromArray(boxes[i]!.quaternion);
    });
  }, [crowd, broadPhase, report]);
  useLayoutEffect(place, [place]);

  // The figure's clock stands still while it is paused or out of sight.
  useFrame((_, elapsed) => {
    if (elapsed === 0) return;
    seconds.current += Math.min(elapsed, 0.1);
    place();
  });

  const bounded = broadPhase && crowd.count <= MOST_BOUNDS;
  return (
    <>
      <AABB halfSize={WALLS} color={COLORS.border} passive />
      <group ref={room}>
        {Array.from({ length: crowd.count }, (_, i) => {
          const fate = fates[i] ?? "skipped";
          return (
            <Box
              key={i}
              halfSize={crowd.halfSize}
              color={fate === "skipped" && !bounded ? PALE : FATE_COLORS[fate]}
            />
          );
        })}
      </group>
      {bounded && <Marks marks={placed.flatMap((box, i) => boundsOf(box, fates[i]!))} />}
    </>
  );
}
