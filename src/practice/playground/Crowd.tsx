"use client";
import { memo, useCallback, useLayoutEffect, useRef, type ReactNode } from "react";
import { Float32BufferAttribute, type BufferGeometry } from "three";
import { landmarksOfShape } from "../../drawing/extent.ts";
import type { Sketch } from "../../drawing/Sketch.ts";
import { usePainting } from "../../drawing/useSketch.ts";
import { makeShape } from "../../geometry/construct.ts";
import { useRegistry } from "../../scene/IntersectionProvider.tsx";
import type { Tenant } from "../../scene/member.ts";
import { useStable } from "../../scene/sameData.ts";
import { nameOf, type SceneShape } from "./scene.ts";
import { wireframeOf } from "./wireframe.ts";

export interface Colored {
  readonly shape: SceneShape;
  readonly color: string;
}

const sameMembers = (a: readonly Colored[], b: readonly Colored[]): boolean =>
  a.length === b.length && a.every(({ shape, color }, i) => shape === b[i]!.shape && color === b[i]!.color);

/** Shapes that are tested like any others, and drawn together as one set of lines: one draw call for thousands. */
export function Crowd({ members }: { members: readonly Colored[] }): ReactNode {
  const stable = useStable(members, sameMembers);
  return <Lines members={stable} />;
}

const Lines = memo(({ members }: { members: readonly Colored[] }) => {
  const geometry = useRef<BufferGeometry>(null);
  const paint = useCallback(
    (sketch: Sketch) => {
      const positions: number[] = [];
      const colors: number[] = [];
      for (const { shape, color } of members) {
        const solid = makeShape(shape.kind, shape.fields);
        const { r, g, b } = sketch.stage.color(color);
        sketch.landmarks.push(...landmarksOfShape(solid));
        for (const [from, to] of wireframeOf(solid, sketch.stage.region)) {
          positions.push(...from, ...to);
          colors.push(r, g, b, r, g, b);
        }
      }
      // Frees the last buffers on the graphics card.
      geometry.current?.dispose();
      geometry.current?.setAttribute("position", new Float32BufferAttribute(positions, 3));
      geometry.current?.setAttribute("color", new Float32BufferAttribute(colors, 3));
    },
    [members],
  );
  return (
    <>
      <primitive object={usePainting(paint)} />
      <lineSegments frustumCulled={false}>
        <bufferGeometry ref={geometry} />
        <lineBasicMaterial vertexColors transparent opacity={0.35} depthWrite={false} toneMapped={false} />
      </lineSegments>
      {members.map((member) => (
        <Tested key={member.shape.id} {...member} />
      ))}
    </>
  );
});

const ignore = (): void => {};

const Tested = memo(({ shape, color }: Colored) => {
  const registry = useRegistry("<Playground>");
  useLayoutEffect(() => {
    const { id, kind, fields } = shape;
    const tenant: Tenant = { member: null, enter: ignore, exit: ignore, refresh: ignore, reset: ignore };
    const leave = registry.claim(id, tenant);
    const solid = makeShape(kind, fields);
    registry.publish(tenant, {
      id,
      name: nameOf(shape),
      color,
      shape: solid,
      passive: false,
      body: undefined,
      editor: null,
    });
    return leave;
  }, [registry, shape, color]);
  return null;
});
