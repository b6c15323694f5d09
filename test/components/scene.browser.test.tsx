import { Canvas, useFrame } from "@react-three/fiber";
import { useRef, useState } from "react";
import { Vector3 } from "three";
import { describe, expect, test, vi } from "vitest";
import {
  AABB,
  Arrow,
  Capsule,
  Figure,
  IntersectionProvider,
  Label,
  OBB,
  Plane,
  Point,
  Polygon,
  Ray,
  Segment,
  Sphere,
  Triangle,
  useContact,
  useIntersections,
  useRaycast,
  useShape,
} from "../../src/index.ts";
import { useRegistry } from "../../src/scene/IntersectionProvider.tsx";
import { near } from "../lessons/near.ts";
import { colorsIn, drawn, drawPixels, frames, mount, problems, readout } from "../support/browser.tsx";
import { Probe } from "./Probe.tsx";

function watch(useValue) {
  const log = [];
  return { log, last: () => log.at(-1), probe: <Probe use={useValue} log={log} /> };
}

describe("hooks", () => {
  test("all nine kinds register, and meet at the origin", async () => {
    const pairs = watch(useIntersections);
    mount(
      <Figure panel={pairs.probe}>
        <Point position={[0, 0, 0]} />
        <Segment start={[-1, 0, 0]} end={[1, 0, 0]} />
        <Ray origin={[0, 2, 0]} direction={[0, -1, 0]} />
        <Plane normal={[0, 1, 0]} distance={0} />
        <Triangle a={[-1, -1, 0]} b={[1, -1, 0]} c={[0, 1, 0]} />
        <Sphere radius={1} />
        <Capsule start={[0, 0, -1]} end={[0, 0, 1]} radius={0.2} />
        <AABB min={[-1, -1, -1]} max={[0, 0, 0]} />
        <OBB halfSize={[1, 1, 1]} rotation={[1, 2, 3]} />
      </Figure>,
    );
    await expect.poll(() => pairs.last()?.length).toBe(36);
  });

  test("a contact is null until both exist, and a raycast is nearest first", async () => {
    const contact = watch(function useIt() {
      return useContact("near", "far");
    });
    const hits = watch(function useIt() {
      return useRaycast("ray");
    });
    const scene = (far) => (
      <Figure
        panel={
          <>
            {contact.probe}
            {hits.probe}
          </>
        }
      >
        {far && <Sphere id="far" center={[9, 0, 0]} radius={1} />}
        <Sphere id="near" center={[4, 0, 0]} radius={1} />
        <Sphere id="scenery" center={[2, 0, 0]} radius={0.5} passive />
        <Ray id="ray" origin={[0, 0, 0]} direction={[2, 0, 0]} />
      </Figure>
    );
    const { render } = mount(scene(false));
    await expect.poll(() => hits.last()?.length).toBe(1);
    expect(contact.last()).toBeNull();
    render(scene(true));
    await expect.poll(contact.last).toMatchObject({ relation: "separate", distance: 3 });
    expect(hits.last()).toMatchObject([
      { id: "near", distance: 3 },
      { id: "far", distance: 8 },
    ]);
  });

  test("outside a provider, a hook says what is missing", async () => {
    const { renderToString } = await import("react-dom/server");
    expect(() => renderToString(watch(useIntersections).probe)).toThrow(
      /useIntersections must be inside a <Figure>/,
    );
  });

  test("moving one shape tests only its pairs and re-renders nothing unrelated; a still scene does no work", async () => {
    const [moved, other, contact, pairs, registry] = [
      function useIt() {
        return useShape("mover");
      },
      function useIt() {
        return useShape("a");
      },
      function useIt() {
        return useContact("a", "b");
      },
      useIntersections,
      function useIt() {
        return useRegistry("test");
      },
    ].map(watch);
    let moveTo;
    function Mover() {
      const [x, setX] = useState(20);
      useFrame(() => (moveTo = setX));
      return <Sphere id="mover" center={[x, 0, 0]} radius={1} />;
    }
    const { container } = mount(
      <Figure
        animate
        panel={
          <>
            {moved.probe}
            {other.probe}
            {contact.probe}
            {pairs.probe}
            {registry.probe}
          </>
        }
      >
        <Sphere id="a" radius={1} />
        <Sphere id="b" center={[1, 0, 0]} radius={1} />
        <Sphere id="c" center={[21, 0, 0]} radius={1} />
        <Mover />
      </Figure>,
    );
    await expect.poll(() => pairs.last()?.length).toBe(2);
    await drawn(container);
    const { tracker, version } = registry.last();
    const renders = () => [other, contact, pairs].map(({ log }) => log.length);
    const before = { tests: tracker.stats.tests, version: version.get(), renders: renders() };
    await frames(10);
    expect({ tests: tracker.stats.tests, version: version.get(), renders: renders() }).toEqual(before);

    moveTo(20.5);
    await expect.poll(() => moved.last().center[0]).toBe(20.5);
    expect(tracker.stats.tests).toBe(before.tests + 1);
    expect(renders()).toEqual(before.renders);
  });
});

test("enter and exit reach both shapes once, and exit follows an unmount", async () => {
  const events = [];
  const listen = (id) => ({
    id,
    onIntersectionEnter: (other) => events.push(`${id}+${other}`),
    onIntersectionExit: (other) => events.push(`${id}-${other}`),
  });
  const scene = (x) => (
    <Figure>
      <Sphere {...listen("a")} body="pair" radius={1} />
      <Sphere {...listen("twin")} body="pair" radius={0.1} />
      {x !== null && <Sphere {...listen("b")} center={[x, 0, 0]} radius={1} />}
    </Figure>
  );
  const { render, container } = mount(scene(1.5));
  for (const [x, expected] of [
    [1.5, ["a+b", "b+a"]],
    [1.6, []],
    [3, ["a-b", "b-a"]],
    [2, ["a+b", "b+a"]],
    [null, ["a-b"]],
  ]) {
    render(scene(x));
    await drawn(container);
    await expect.poll(() => events).toEqual(expected);
    events.length = 0;
  }
});

describe("parents' transforms", () => {
  async function inGroup(transform, shape) {
    const world = watch(function useIt() {
      return useShape("it");
    });
    const { container } = mount(
      <Figure panel={world.probe}>
        <group {...transform}>{shape}</group>
      </Figure>,
    );
    await expect.poll(() => world.last() ?? problems(container)).toBeTruthy();
    return world.last() ?? problems(container);
  }

  test("move, turn and scale a sphere", async () => {
    const shape = await inGroup(
      { position: [1, 0, 0], rotation: [0, 0, Math.PI / 2], scale: 2 },
      <Sphere id="it" center={[1, 0, 0]} radius={1} />,
    );
    expect(shape).toMatchObject({ center: near([1, 2, 0]), radius: expect.closeTo(2, 9) });
  });

  test("make a turned AABB its enclosing box", async () => {
    const shape = await inGroup({ rotation: [0, Math.PI / 4, 0] }, <AABB id="it" halfSize={[1, 1, 1]} />);
    expect(shape).toMatchObject({ kind: "aabb", halfSize: near([Math.SQRT2, 1, Math.SQRT2]) });
  });

  test("stretch and mirror an off-centre OBB along its own axes", async () => {
    const shape = await inGroup(
      { scale: [-2, 3, 1] },
      <OBB id="it" center={[1, 1, 1]} halfSize={[1, 1, 1]} />,
    );
    expect(shape).toMatchObject({ center: near([-2, 3, 1]), halfSize: near([2, 3, 1]) });
  });

  test("keep a stretched plane's normal at right angles to it", async () => {
    const shape = await inGroup(
      { scale: [2, 1, 1] },
      <Plane id="it" normal={[1, 1, 0]} distance={Math.SQRT1_2} />,
    );
    const root5 = Math.sqrt(5);
    expect(shape).toMatchObject({
      normal: near([1 / root5, 2 / root5, 0]),
      distance: expect.closeTo(2 / root5, 9),
    });
  });

  test("refuse a squashed sphere and a sheared box", async () => {
    expect(await inGroup({ scale: [1, 2, 1] }, <Sphere id="it" radius={1} />)).toMatch(
      /<Sphere id="it">.*squashes/,
    );
    expect(
      await inGroup({ scale: [1, 2, 1] }, <OBB id="it" halfSize={[1, 1, 1]} rotation={[0, 0, 1]} />),
    ).toMatch(/shears/);
  });

  test("that are invisible hide a shape's label and handles, and leave it tested", async () => {
    const scene = (visible) => (
      <Figure>
        <Sphere radius={1} />
        <group visible={visible}>
          <Point position={[0, 0, 0]} label="here" draggable />
        </group>
      </Figure>
    );
    const { container, render } = mount(scene(true));
    const parts = () => container.querySelectorAll(".tangency-label, .tangency-handles").length;
    await expect.poll(() => container.querySelector(".tangency-handles")).not.toBeNull();
    const before = parts();
    render(scene(false));
    await expect.poll(parts).toBe(before - 2);
    expect(readout(container)).toContain("Inside");
  });

  test("count when changed in useFrame, in a user's own canvas, with labels", async () => {
    drawPixels();
    const enter = vi.fn();
    const pairs = watch(useIntersections);
    function Drift({ children }) {
      const group = useRef(null);
      useFrame(() => (group.current.position.x = Math.max(0, group.current.position.x - 0.5)));
      return (
        <group ref={group} position={[6, 0, 0]}>
          {children}
        </group>
      );
    }
    const { container } = mount(
      <IntersectionProvider>
        {pairs.probe}
        <Canvas style={{ height: 300 }} gl={{ preserveDrawingBuffer: true }}>
          <AABB id="box" label="<b>box</b>" halfSize={[1, 1, 1]} />
          <Drift>
            <Sphere id="ball" radius={0.5} onIntersectionEnter={enter} />
          </Drift>
          <Label position={[0, -2, 0]}>note {1}</Label>
          <Arrow start={[0, 0, 0]} end={[0, 2, 0]} />
          <Polygon
            points={[
              [0, 0, 0],
              [1, 0, 0],
              [0, 1, 0],
            ]}
          />
        </Canvas>
      </IntersectionProvider>,
    );
    await expect.poll(pairs.last).toEqual([{ a: "box", b: "ball" }]);
    await frames(10);
    expect(enter.mock.calls).toEqual([["box"]]);
    expect(colorsIn(container.querySelector("canvas"))).toBeGreaterThan(8);
    const labels = [...container.querySelectorAll(".tangency-label")];
    expect(labels.map((label) => [label.textContent, label.style.visibility])).toEqual([
      ["<b>box</b>", ""],
      ["note 1", ""],
    ]);
  });
});

describe("mistakes in props", () => {
  const scene = (extra) => (
    <Figure>
      <Sphere id="a" radius={1} />
      <Sphere id="b" center={[3, 0, 0]} radius={1} />
      {extra}
    </Figure>
  );

  test.each([
    [<Sphere key="" id="c" radius={-1} />, /<Sphere id="c">: radius must not be negative/],
    [<OBB key="" position={[0, 0, 0]} halfSize={[1, 1, 1]} />, /unknown field position.*Use center/],
    [<Point key="" id="a" position={[0, 0, 0]} />, /duplicate id "a"/],
    [<Point key="" position={[0, 0, 0]} color="blurple" passive />, /color must be a CSS colour/],
    [<Arrow key="" start={[0, 0, 0]} end={[0, NaN, 0]} />, /<Arrow>: end must be three finite numbers/],
  ])("get a message, spare the other shapes, and clear when mended: %#", async (bad, message) => {
    const { container, render } = mount(scene(bad));
    await expect.poll(() => problems(container)).toMatch(message);
    await expect.poll(() => readout(container)).toContain("1 apart");
    render(scene(null));
    await expect.poll(() => problems(container)).toBe("");
  });

  test("the second holder of an id takes over when the first leaves", async () => {
    const shape = watch(function useIt() {
      return useShape("x");
    });
    const both = (first) => (
      <Figure panel={shape.probe}>
        {first && <Sphere id="x" radius={1} />}
        <Sphere id="x" radius={2} />
      </Figure>
    );
    const { container, render } = mount(both(true));
    await expect.poll(() => shape.last()?.radius).toBe(1);
    render(both(false));
    await expect.poll(() => shape.last()?.radius).toBe(2);
    expect(problems(container)).toBe("");
  });

  test("a vector that is changed in place counts on the next render", async () => {
    const center = new Vector3(3, 0, 0);
    const figure = () => (
      <Figure>
        <Sphere radius={1} />
        <Sphere center={center} radius={1} />
      </Figure>
    );
    const { container, render } = mount(figure());
    await expect.poll(() => readout(container)).toContain("1 apart");
    center.x = 4;
    render(figure());
    await expect.poll(() => readout(container)).toContain("2 apart");
  });
});
