import { readFileSync } from "node:fs";
import { deflateSync, inflateSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { obb } from "../../src/geometry/index.ts";
import { fileOf } from "../../src/practice/playground/format/file.ts";
import { linkTo, packedIn, withoutScene } from "../../src/practice/playground/format/link.ts";
import { readLink } from "../../src/practice/playground/format/readLink.ts";
import { readScene } from "../../src/practice/playground/format/readScene.ts";
import {
  crowd,
  SAMPLE_2_LINK,
  SAMPLE_2_TEXT,
  SAMPLE_3_LINK,
  SAMPLE_3_TEXT,
  SAMPLE_LINK,
  SAMPLE_TEXT,
  sceneText,
} from "./sample.ts";
import { SCENE, SCENE_2, SCENE_3 } from "./sampleScene.ts";

// Reading a file's bytes takes a browser: see file.browser.test.tsx.
const open = async (text) => readScene(text);
const packed = (content) => deflateSync(content).toString("base64url");
const ball = { kind: "sphere", radius: 1 };

describe("what version 1 saved", () => {
  test("opens from its file", async () => expect(await open(SAMPLE_TEXT)).toEqual(SCENE));
  test("opens from its link", async () => expect(await readLink(packedIn(SAMPLE_LINK))).toEqual(SCENE));
  test("is saved whole, as version 3", async () =>
    expect(await fileOf(SCENE).text()).toBe(SAMPLE_TEXT.replace('"version": 1', '"version": 3')));

  test.each([
    ["CRLF", SAMPLE_TEXT.replaceAll("\n", "\r\n")],
    ["kinds in capitals", SAMPLE_TEXT.replaceAll('"obb"', '"OBB"').replace('"sphere"', '"Sphere "')],
  ])("opens the same with %s", async (_, content) => expect(await open(content)).toEqual(SCENE));
});

describe("what version 2 saved", () => {
  test("opens from its file", async () => expect(await open(SAMPLE_2_TEXT)).toEqual(SCENE_2));
  test("opens from its link", async () => expect(await readLink(packedIn(SAMPLE_2_LINK))).toEqual(SCENE_2));
});

describe("what version 3 saved", () => {
  test("opens from its file", async () => expect(await open(SAMPLE_3_TEXT)).toEqual(SCENE_3));
  test("opens from its link", async () => expect(await readLink(packedIn(SAMPLE_3_LINK))).toEqual(SCENE_3));
  test("is what is saved today", async () => expect(await fileOf(SCENE_3).text()).toBe(SAMPLE_3_TEXT));
});

const HUGE = "k".repeat(50_000);
const viewed = (more) =>
  sceneText(
    [
      { ...ball, id: "a" },
      { ...ball, id: "b" },
    ],
    { version: 2, ...more },
  );

test.each([
  sceneText([], { [HUGE]: 1 }),
  sceneText([], { version: HUGE }),
  sceneText([], { explain: { [HUGE]: HUGE } }),
  sceneText([{ ...ball, [HUGE]: 1 }]),
  sceneText([{ ...ball, center: { [HUGE]: 1 } }]),
  sceneText([{ ...ball, color: HUGE.length, id: HUGE }]),
  sceneText([{ kind: HUGE }]),
  viewed({ camera: { [HUGE]: 1 } }),
  `{ "${HUGE}": ${HUGE} }`,
])("a refusal never quotes a huge key or value whole (%#)", (content) =>
  expect(open(content)).rejects.toThrow(/^.{20,250}$/),
);

test("the example in the docs opens", async () => {
  const docs = readFileSync(new URL("../../docs/playground.md", import.meta.url), "utf8");
  expect((await open(/```json(.*?)```/s.exec(docs)[1])).explain).toEqual(["box", "ball"]);
});

test("a file from another program may leave out ids, write null, use {x, y, z}, or dump our own shapes", async () => {
  const box = obb({ halfSize: [1, 2, 3] });
  const shapes = [{ ...ball, label: null }, { ...ball, id: "sphere-1", center: { x: 1, y: 2, z: 3 } }, box];
  expect((await open(sceneText(shapes, { explain: null }))).shapes).toEqual([
    { id: "sphere-2", kind: "sphere", fields: { center: [0, 0, 0], radius: 1 } },
    { id: "sphere-1", kind: "sphere", fields: { center: [1, 2, 3], radius: 1 } },
    {
      id: "obb-1",
      kind: "obb",
      fields: { center: [0, 0, 0], halfSize: [1, 2, 3], quaternion: [0, 0, 0, 1] },
    },
  ]);
});

describe.each([
  ["a file", open],
  ["a link", (content) => readLink(packed(content))],
])("%s is refused with the cause", (_, read) => {
  test.each([
    ["It is empty", " \n"],
    ["damaged, or is not JSON", SAMPLE_TEXT.slice(0, 400)],
    ["not a Tangency scene", '{ "name": "app", "version": 1 }'],
    ["not a Tangency scene", "null"],
    ["version 4 of the format, which is newer", sceneText([{ kind: "torus" }], { version: 4, lights: [] })],
    ['"version" must be a whole number from 1 to 3, but is missing', sceneText([], { version: undefined })],
    ['"shapes" must be a list', sceneText({})],
    ['Unknown field "camera"', sceneText([], { camera: {} })],
    ["camera: target is missing", viewed({ camera: { position: [0, 0, 5] } })],
    ["must be away from its target", viewed({ camera: { position: [0, 0, 5], target: [0, 0, 5] } })],
    ['Unknown field "fov"', viewed({ camera: { fov: 40 } })],
    ['Unknown field "marks"', viewed({ marks: [] })],
    ['"marks"[0].at', viewed({ version: 3, marks: [{ kind: "point", tone: "ink", at: [1, 2] }] })],
    ['"trace"[0].text must be text', viewed({ version: 3, trace: [{ text: 7 }] })],
    ['"step" must be a whole number from 1', viewed({ explain: ["a", "b"], step: 0 })],
    ['no pair to "explain"', viewed({ step: 1 })],
    ["2,001 shapes, and the limit is 2,000", sceneText(crowd(2001))],
    ["Shape 2: sphere: radius must not be negative, but is -1", sceneText([ball, { ...ball, radius: -1 }])],
    ["Shape 1: sphere: radius must be a finite number", sceneText([ball]).replace(":1}", ":1e999}")],
    ["Shape 1: shape: kind must be one of", sceneText([{ kind: "constructor" }])],
    ["Shape 1: it must be an object", sceneText([null])],
    ["unknown field onChange", sceneText([{ ...ball, onChange: "alert(1)" }])],
    ["unknown field __proto__", sceneText([ball]).replace('"radius"', '"__proto__":{},"radius"')],
    ["label must be text", sceneText([{ ...ball, label: { type: "img" } }])],
    [
      'Shape 2: shape 1 already has the id "a"',
      sceneText([
        { ...ball, id: "a" },
        { ...ball, id: "a" },
      ]),
    ],
    ['"explain" must be the ids of two', sceneText([{ ...ball, id: "a" }], { explain: ["a", "b"] })],
    ['"explain" must be the ids of two', sceneText([{ ...ball, id: "a" }], { explain: ["a", "a"] })],
  ])("%s", (cause, content) => expect(read(content)).rejects.toThrow(cause));
});

describe("a link", () => {
  const whole = packedIn(SAMPLE_LINK);

  test.each([
    ["not UTF-8", Buffer.from(sceneText([{ ...ball, label: "Fläche" }]), "latin1")],
    ["larger than the limit of 1 MB", sceneText([]).padEnd(1e6 + 1)],
  ])("is refused if it is %s", (cause, content) => expect(readLink(packed(content))).rejects.toThrow(cause));

  test("that is cut short or has a wrong letter is refused", async () => {
    const wrong = `${whole.slice(0, 200)}${whole[200] === "A" ? "B" : "A"}${whole.slice(201)}`;
    for (const damaged of ["", "%%%", whole.slice(0, 300), whole.slice(0, -2), wrong]) {
      await expect(readLink(damaged)).rejects.toThrow("damaged or cut short");
    }
  });

  test.each([".", ")", ").", "]", ",", "!", ">", '"', "'", "。", "”"])(
    "opens with %s after it",
    async (mark) => expect(await readLink(packedIn(SAMPLE_LINK + mark))).toEqual(SCENE),
  );

  test("is given up as soon as it inflates past the limit: the damage at its far end is never reached", async () => {
    await expect(readLink(packed(Buffer.alloc(50e6, " ")).slice(0, -8))).rejects.toThrow("limit of 1 MB");
  });

  test("holds the JSON as the docs say, and keeps the page's query and route", async () => {
    for (const page of ["/a?b=c", "/#/slide/3", "/#/page?id=top"].map(
      (path) => `https://example.org${path}`,
    )) {
      const link = await linkTo(SCENE_3, await linkTo({ shapes: [] }, page));
      expect(withoutScene(link)).toBe(page);
      expect(JSON.parse(inflateSync(Buffer.from(packedIn(link), "base64url")))).toEqual(
        JSON.parse(SAMPLE_3_TEXT),
      );
    }
  });

  test("is not made of a scene that it could not open", async () => {
    await expect(linkTo({ shapes: [], description: "é".repeat(5e5) }, SAMPLE_LINK)).rejects.toThrow("1 MB");
  });
});

test("any text and any number come back from a file and a link, which ends in a letter or digit", async () => {
  const number = fc.double({ min: -1e15, max: 1e15, noNaN: true }).map((x) => x + 0);
  const text = fc.string({ unit: "binary", minLength: 1 });
  const property = fc.asyncProperty(
    text,
    text,
    fc.tuple(number, number, number),
    async (id, label, position) => {
      const scene = { shapes: [{ id, kind: "point", label, fields: { position } }] };
      const link = await linkTo(scene, SAMPLE_LINK);
      expect(link).toMatch(/[a-z\d]$/i);
      expect([await open(await fileOf(scene).text()), await readLink(packedIn(link))]).toEqual([
        scene,
        scene,
      ]);
    },
  );
  await fc.assert(property, { numRuns: 300, seed: 1 });
});

test("a scene at both limits can be saved and opened again", async () => {
  const shapes = crowd(2000).map((shape, i) => ({ id: `s${i}`, label: "x".repeat(425), ...shape }));
  const scene = await open(sceneText(shapes));
  expect(fileOf(scene).size).toBeGreaterThan(990_000);
  expect(await open(await fileOf(scene).text())).toEqual(scene);
});

test("a position with a w opens as its x, y and z, and a quaternion keeps its w", async () => {
  const four = { x: 1, y: 2, z: 3, w: 1 };
  const shapes = [
    { kind: "point", position: four },
    { kind: "obb", center: four, halfSize: four, quaternion: four },
  ];
  const scene = await open(JSON.stringify({ format: "tangency-scene", version: 2, shapes }));
  expect(scene.shapes.map(({ fields }) => fields)).toEqual([
    { position: [1, 2, 3] },
    { center: [1, 2, 3], halfSize: [1, 2, 3], quaternion: [1, 2, 3, 1] },
  ]);
});
