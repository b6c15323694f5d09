import { Center } from "@react-three/drei";
import { useFrame, useThree } from "@react-three/fiber";
import { useRef } from "react";
import { expect, test } from "vitest";
import { sharedRenderer } from "../../src/figure/renderer/sharedRenderer.ts";
import * as T from "../../src/index.ts";
import { near } from "../lessons/near.ts";
import { drawn, frames, mount, problems, readout } from "../support/browser.tsx";
import { Probe } from "./Probe.tsx";

const KINDS = [
  ([x, y, z]) => <T.Point position={[x, y, z]} />,
  ([x, y, z]) => <T.Segment start={[x, y, z]} end={[x + 1, y, z]} />,
  ([x, y, z]) => <T.Triangle a={[x, y, z]} b={[x + 1, y, z]} c={[x, y + 1, z]} />,
  (center) => <T.Sphere center={center} radius={0.6} />,
  ([x, y, z]) => <T.Capsule start={[x, y, z]} end={[x, y + 1, z]} radius={0.2} />,
  (center) => <T.AABB center={center} halfSize={[0.5, 0.5, 0.5]} />,
  (center) => <T.OBB center={center} halfSize={[0.5, 0.2, 0.2]} rotation={center} />,
];

test("a crowd of every kind takes at most 40 draw calls", async () => {
  const Member = ({ i }) => KINDS[i % KINDS.length]([i % 12, Math.floor(i / 12) % 12, Math.floor(i / 144)]);
  const { container } = mount(
    <T.Figure height={150}>
      {Array.from({ length: 1400 }, (_, i) => (
        <Member key={i} i={i} />
      ))}
      <T.Ray origin={[-2, 0, 0]} direction={[1, 1, 1]} />
      <T.Plane normal={[0, 1, 0]} distance={-1} />
      <T.Sphere center={[6, 6, 6]} radius={5} draggable />
    </T.Figure>,
  );
  await expect.poll(() => readout(container)).toMatch(/\d pairs meet/);
  await drawn(container);
  expect(problems(container)).toBe("");
  const { calls, triangles } = sharedRenderer().info.render;
  expect(triangles).toBeGreaterThan(1400);
  expect(calls).toBeLessThanOrEqual(40);
});

test("a move in useFrame draws one frame, which has the new marks too", async () => {
  let push;
  function Pushed({ children }) {
    const group = useRef(null);
    const wanted = useRef(0);
    const invalidate = useThree((state) => state.invalidate);
    useFrame(() => {
      push = (x) => ((wanted.current = x), invalidate());
      group.current.position.x = wanted.current;
    });
    return <group ref={group}>{children}</group>;
  }
  const { container } = mount(
    <T.Figure>
      <T.Sphere radius={1} />
      <Pushed>
        <T.Sphere center={[3, 0, 0]} radius={1} />
      </Pushed>
    </T.Figure>,
  );
  await drawn(container);
  await frames(15);
  const { render } = sharedRenderer().info;
  const before = render.frame;
  push(-1.5);
  await frames(10);
  expect(render.frame).toBe(before + 1);
  expect(readout(container)).toContain("Overlapping");
  expect(container.querySelector(".tangency-label").textContent).toContain("0.5");
});

test("helpers that measure a group find its shapes", async () => {
  const log = [];
  const useBall = () => T.useShape("ball");
  mount(
    <T.Figure panel={<Probe use={useBall} log={log} />}>
      <Center>
        <T.Sphere id="ball" center={[5, 2, 0]} radius={1} />
      </Center>
    </T.Figure>,
  );
  await expect.poll(() => log.at(-1)?.center).toEqual(near([0, 0, 0]));
});
