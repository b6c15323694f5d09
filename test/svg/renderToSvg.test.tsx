import { readFileSync } from "node:fs";
import { createContext, lazy, useContext, useEffect, useState } from "react";
import { SphereGeometry } from "three";
import { describe, expect, test, vi } from "vitest";
import { PALETTE } from "../../src/drawing/svg/palette.ts";
import * as T from "../../src/index.ts";
import { Lesson } from "../../src/lessons/index.ts";
import { ko } from "../../src/locales/ko/index.ts";
import { renderToSvg } from "../../src/svg/index.ts";
import { boundsOf, pathsIn, textsIn } from "./read.ts";

const [RED, BLUE, HIT] = ["#ff0000", "#0000ff", PALETTE.hit[0]];
/** From here a picture 400 high shows 100 pixels to the unit, at z = 0. */
const RANGE = 2 / Math.tan(Math.PI / 12);
const camera = (projection) => ({ position: [0, 0, RANGE], target: [0, 0, 0], projection });

const draw = (children, props, options) =>
  renderToSvg(
    <T.Figure grid={false} marks={false} camera={camera("orthographic")} {...props}>
      {children}
    </T.Figure>,
    options,
  );
const drawnIn = async (color, ...figure) =>
  pathsIn(await draw(...figure)).filter((path) => path.color === color);
function expectBounds(points, [left, top, right, bottom]) {
  const found = boundsOf(points);
  const off = Object.entries({ left, top, right, bottom }).map(([side, at]) => Math.abs(found[side] - at));
  expect(Math.max(...off), JSON.stringify(found)).toBeLessThan(0.7);
}

describe("what it draws", () => {
  test("a ball has its true silhouette, which in perspective is wider than its equator", async () => {
    const [fill] = await drawnIn(RED, <T.Sphere radius={1.8} color={RED} />, { camera: camera() });
    const radius = (100 * 1.8) / Math.sqrt(1 - (1.8 / RANGE) ** 2);
    expectBounds(fill.points, [350 - radius, 200 - radius, 350 + radius, 200 + radius]);
  });

  test("an edge is fainter just where a body hides it", async () => {
    const lines = await drawnIn(BLUE, [
      <T.Sphere key="1" radius={1} color={RED} />,
      <T.Segment key="2" start={[-3, 0.6, -2]} end={[3, 0.6, -2]} color={BLUE} />,
    ]);
    expectBounds(lines.find(({ opacity }) => opacity < 0.5).points, [270, 140, 430, 140]);
  });

  test("an overlap is tinted, unless the figure is a quiz", async () => {
    const pair = [
      <T.Sphere key="1" radius={1} />,
      <T.AABB key="2" center={[1.6, 0, 0]} halfSize={[1, 1, 1]} />,
    ];
    expectBounds((await drawnIn(HIT, pair))[0].points, [410, 120, 450, 280]);
    expect(await drawnIn(HIT, pair, { reveal: false })).toEqual([]);
  });

  test("the nearer of two faces is laid down last, whichever comes first", async () => {
    const sheet = (z, color) => (
      <T.Triangle key={z} a={[0, 0, z]} b={[1, 0, z]} c={[0, 1, z]} color={color} />
    );
    for (const pair of [
      [sheet(1, RED), sheet(-1, BLUE)],
      [sheet(-1, BLUE), sheet(1, RED)],
    ])
      expect(
        pathsIn(await draw(pair))
          .filter(({ isFilled }) => isFilled)
          .map(({ color }) => color),
      ).toEqual([BLUE, RED]);
  });

  test("a dashed arrow has its dashes and its head, under its parent's transform", async () => {
    const arrow = <T.Arrow start={[0, 0, 0]} end={[1, 0, 0]} color={RED} dashed />;
    const [shaft, head] = await drawnIn(RED, <group position={[1, 1, 0]}>{arrow}</group>);
    expect([shaft.isDashed, head.isFilled]).toEqual([true, true]);
    expectBounds(shaft.points, [450, 100, 550, 100]);
    expect(boundsOf(head.points).right).toBeCloseTo(550, 0);
  });

  test("maths is real text, and an author's text stays text", async () => {
    const svg = await draw(
      [
        <T.Label key="1" position={[0, 1, 0]} tex="\mathbf v_1 = \frac{a+b}{2}" />,
        <T.Label key="2" position={[0, 0, 0]}>
          {"<script>&\0"}
        </T.Label>,
      ],
      { description: "</title><a>" },
    );
    expect(textsIn(svg).map((text) => text.replaceAll(/\s/g, ""))).toEqual([
      "v1=(a+b)/2",
      "&#60;script&#62;&#38;",
    ]);
    expect(new Set(svg.match(/(?<=<)\w+/g))).toEqual(
      new Set(["svg", "title", "rect", "g", "path", "text", "tspan"]),
    );
    expect(svg).toContain("<title>&#60;/title&#62;&#60;a&#62;</title>");
  });

  test("its colours are the theme's", async () => {
    const css = readFileSync(new URL("../../src/drawing/theme.css", import.meta.url), "utf8");
    const declared = [...css.matchAll(/--tg-([\w-]+): .*(#[\da-f]{6})/g)];
    const of = (name) => declared.filter((match) => match[1] === name).map((match) => match[2]);
    expect(PALETTE).toEqual(Object.fromEntries(declared.map(([, name]) => [name, of(name)])));
    const dark = await draw(<T.Sphere radius={1} />, {}, { theme: "dark" });
    expect(dark).toContain(`fill="${PALETTE.background[1]}"`);
    expect(pathsIn(dark)[0].color).toBe(PALETTE["shape-1"][1]);
  });

  test("a large mesh, and a crowd, keep their outline within the stated size", async () => {
    const mesh = await draw(<T.TriangleMesh geometry={new SphereGeometry(1.5, 300, 150)} color={RED} />);
    const { left, right } = boundsOf(pathsIn(mesh).flatMap(({ points }) => points));
    expect(right - left).toBeCloseTo(300, -1);
    const crowd = await draw(
      Array.from({ length: 5000 }, (_, i) => (
        <T.AABB
          key={i}
          center={[(i % 100) / 16 - 3, Math.floor(i / 100) / 14 - 1.8, 0]}
          halfSize={[0.02, 0.02, 0.02]}
        />
      )),
    );
    const { top, bottom } = boundsOf(pathsIn(crowd).flatMap(({ points }) => points));
    expect(bottom - top).toBeGreaterThan(340);
    expect(Math.max(mesh.length, crowd.length)).toBeLessThan(250_000);
  });
});

describe("what it takes", () => {
  const lesson = <Lesson name="obb-obb" preset="edge-edge" />;

  test("a lesson gives the same text each time, and another for another step or language", async () => {
    const svg = await renderToSvg(lesson);
    expect(await renderToSvg(lesson)).toBe(svg);
    expect(textsIn(svg)).toContain("gap 0.59");
    expect(textsIn(await renderToSvg(lesson, { step: 1 }))).not.toContain("gap 0.59");
    expect(textsIn(await renderToSvg(<T.Messages value={ko}>{lesson}</T.Messages>)).join()).toMatch(
      /[가-힣]/,
    );
  });

  test("an author's component may have prose, contexts, effects and lazy parts, and hears no event", async () => {
    const [Radius, onEnter] = [createContext(0), vi.fn()];
    function Ball() {
      const [label, setLabel] = useState("early");
      useEffect(() => setLabel("late"), []);
      return <T.Sphere radius={useContext(Radius)} label={label} color={RED} onIntersectionEnter={onEnter} />;
    }
    const Late = lazy(async () => ({ default: Ball }));
    const Page = () => (
      <Radius value={0.5}>
        <article aria-label="Mine">
          <T.Figure camera={camera("orthographic")} grid={false} marks={false}>
            <Late />
            <T.Point position={[0, 0, 0]} />
            <mesh>
              <boxGeometry args={[3, 3, 3]} />
            </mesh>
          </T.Figure>
        </article>
      </Radius>
    );
    const svg = await renderToSvg(<Page />);
    expect(textsIn(svg)).toEqual(["late"]);
    expectBounds(pathsIn(svg)[0].points, [300, 150, 400, 250]);
    expect(onEnter).not.toHaveBeenCalled();
  });

  const figure = (children) => <T.Figure>{children}</T.Figure>;
  test.each([
    ["radius must not be negative", figure(<T.Sphere radius={-1} />)],
    ["must be a CSS colour", figure(<T.Sphere radius={1} color="url(https://example.org/a)" />)],
    ["is not valid TeX", figure(<T.Label position={[0, 0, 0]} tex="\frac{" />)],
    ['no valid shape with the id "a"', figure(<T.Explanation between={["a", "b"]} />)],
    ["no lesson", <Lesson key="" name="obb" />],
    ["has no preset", <Lesson key="" name="obb-obb" preset="edge" />],
    ["has no value", <Lesson key="" name="obb-obb" values={{ size: 1 }} />],
    ["There is no step 99: this figure has", lesson, { step: 99 }],
    ["this figure has no steps", figure(<T.Sphere radius={1} />), { step: 1 }],
    ["width must be a number of pixels", lesson, { width: 0 }],
    ["theme must be", lesson, { theme: "sepia" }],
    ["renders no <Figure> or <Lesson>", <p key="" />],
    ["must be an element", T.Figure],
  ])("it rejects: %s", async (message, element, options) => {
    await expect(renderToSvg(element, options)).rejects.toThrow(message);
  });
});
