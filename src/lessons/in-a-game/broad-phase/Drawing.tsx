"use client";
import { useFrame } from "@react-three/fiber";
import {
  memo,
  useCallback,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type ReactNode,
} from "react";
import type { Group } from "three";
import { useFigure } from "../../../figure/figureState.ts";
import type { Vec3 } from "../../../geometry/index.ts";
import { AABB, OBB } from "../../../index.ts";
import { useStable } from "../../../scene/sameData.ts";
import type { LessonStateProps } from "../../types.ts";
import { boxesAt, crowdOf, ROOM } from "./crowd.ts";
import { Survey, type Fate, type Tally } from "./survey.ts";
import { FATE_COLORS, useTally } from "./tally.ts";

// More bounding boxes than this are a thicket.
const MOST_BOUNDS = 30;
// Numbers that change in every frame cannot be read.
const REPORT_MS = 200;
// Skipped boxes are pale, so the three kinds differ in more than hue.
const PALE = `color-mix(in srgb, ${FATE_COLORS.skipped} 35%, var(--tg-background))`;
const WALLS: Vec3 = [ROOM[0] + 0.3, ROOM[1] + 0.3, ROOM[2] + 0.3];

interface BoxProps {
  halfSize: Vec3;
  fate: Fate;
  bounded: boolean;
}

/** The lesson does its own tests, to count them, so these are passive. Under a turned parent an AABB encloses. */
const Box = memo(({ halfSize, fate, bounded }: BoxProps) => (
  <group>
    <OBB halfSize={halfSize} color={fate === "skipped" && !bounded ? PALE : FATE_COLORS[fate]} passive />
    {bounded && <AABB halfSize={halfSize} color={fate === "skipped" ? PALE : FATE_COLORS[fate]} passive />}
  </group>
));

/** Passes on the latest tally, a few times a second. */
function useReport(): (tally: Tally) => void {
  const cell = useTally();
  const latest = useRef<Tally>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  return useCallback(
    (tally) => {
      latest.current = tally;
      if (!cell.get()) cell.set(tally);
      timer.current ??= setTimeout(() => {
        timer.current = undefined;
        cell.set(latest.current);
      }, REPORT_MS);
    },
    [cell],
  );
}

export function Drawing({ scene }: LessonStateProps): ReactNode {
  const crowd = useStable(crowdOf(scene));
  const broadPhase = scene.dial("broadPhase") === 1;
  const survey = useMemo(() => new Survey(crowd.count), [crowd.count]);
  const [fates, setFates] = useState<readonly Fate[]>([]);
  const room = useRef<Group>(null);
  const seconds = useRef(0);
  const report = useReport();

  const place = useCallback(() => {
    const boxes = boxesAt(crowd, seconds.current);
    const { fates: found, ...tally } = survey.run(boxes, broadPhase);
    report(tally);
    setFates(found);
    room.current?.children.forEach(({ position, quaternion }, i) => {
      position.fromArray(boxes[i]!.center);
      quaternion.fromArray(boxes[i]!.quaternion);
    });
  }, [crowd, broadPhase, survey, report]);
  useLayoutEffect(place, [place]);

  // The figure's clock stands still while it is paused or out of sight.
  useFrame((_, elapsed) => {
    if (elapsed === 0) return;
    seconds.current += Math.min(elapsed, 0.1);
    place();
  });

  const { resets } = useFigure("Lesson");
  useEffect(
    () =>
      resets.subscribe(() => {
        seconds.current = 0;
        place();
      }),
    [resets, place],
  );

  const bounded = broadPhase && crowd.count <= MOST_BOUNDS;
  return (
    <>
      <AABB halfSize={WALLS} color="var(--tg-border)" passive />
      <group ref={room}>
        {Array.from({ length: crowd.count }, (_, i) => (
          <Box key={i} halfSize={crowd.halfSize} fate={fates[i] ?? "skipped"} bounded={bounded} />
        ))}
      </group>
    </>
  );
}
