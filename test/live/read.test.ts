import { EditorState } from "@codemirror/state";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { complete } from "../../src/live/completion.ts";
import { readFigure } from "../../src/live/read.ts";
import { VOCABULARY } from "../../src/live/vocabulary.ts";
import { figureFile } from "../../src/live/write.ts";

const read = (code) => readFigure(code, (figure) => figure);
const inFigure = (inner) => `<Figure>\n  ${inner}\n</Figure>`;
const partsOf = (code) => read(code).children.map(({ name, props }) => [name, props]);

test("the README's example reads whole, with types and comments round it too", () => {
  const [, example] = /```tsx\r?\n(.*?)```/s.exec(readFileSync("README.md", "utf8"));
  expect(partsOf(example).map(([name]) => name)).toEqual(["OBB", "Sphere", "Explanation"]);
  const typed = `\uFEFF// A <Sphere> isn't far.\n${example.replace("App()", "App(): Promise<ReactNode>")}`;
  expect(partsOf(typed)).toEqual(partsOf(example));
});

test("props are literals and arithmetic, and a label holds text as JSX reads it", () => {
  const code =
    inFigure(`{/* note */}<group position={[-(1 + 2) * 2 ** 2, 7 % 4, Math.max(1, Math.cos(Math.PI) / 4)]}><Axes /></group>
    <Label position={{ x: 1, "y": 2, z: 3 }} color='red'>
      a &lt; b,
      and {1 / 4}
    </Label>`);
  expect(partsOf(code)).toEqual([
    ["group", { position: [-12, 3, 1] }],
    ["Label", { position: { x: 1, y: 2, z: 3 }, color: "red", children: "a < b, and 0.25" }],
  ]);
});

test("what the writer writes, the reader reads back", () => {
  const parts = [
    [
      "Hull",
      {
        id: 'a"\\&<',
        points: [
          [0, 0, 0],
          [1.25, 0, 0],
          [0, 1e-7, 0],
          [0, 0, -1],
          [100.125, 200.25, 300.5],
        ],
        draggable: true,
      },
    ],
    ["Label", { position: [0, 0, 0], children: " {two}\nlines " }],
    ["Label", { position: [0, 0, 0], children: "plain words" }],
  ];
  expect(partsOf(figureFile({ description: "</Figure>" }, parts))).toEqual(parts);
});

test.each([
  ["<Sphere radius={r} />", "r", /never run.*numbers, text/],
  ["<Sphere radius={alert(1)} />", "alert", /never run/],
  ["<Sphere radius={Math.constructor} />", "constructor", /Math has no/],
  ['<Sphere radius={Math["PI"]} />', 'Math["PI"]', /never run/],
  ["<Sphere radius={Math.random()} />", "Math.random", /Write a number/],
  ["<Sphere radius={1} onChange={() => 1} />", "() => 1", /never run/],
  ["<Sphere {...props} />", "{...props}", /Write each prop out/],
  ["<Sphere radius={1 / 0} />", "1 / 0", /Infinity/],
  ['<Sphere radius={"1" + 1} />', '"1"', /needs a number/],
  ["<Sphere radius={-1} />", "radius={-1}", /radius must/],
  ['<Sphere radius="1" />', 'radius="1"', /radius must/],
  ["<Sphere />", "Sphere", /radius is missing/],
  ["<Sphere radius={1} radius={2} />", "radius", /twice/],
  ["<Sphere radius={1} centre={[0, 0, 0]} />", "centre={[0, 0, 0]}", /no prop centre. Use center/],
  ['<Sphere radius={1} color="url(x)" />', 'color="url(x)"', /CSS colour/],
  ["<Sphere radius={1,} />", "}", /Did not expect }/],
  ["<Sphere radius={1}>", "<", /closing tag for <Sphere>/],
  ["<Cube />", "Cube", /no <Cube>. Use Point/],
  ["<script />", "script", /no <script>/],
  ["<><Axes /></>", "<><Axes /></>", /<group>/],
  ["<group dispose={null} />", "dispose={null}", /no prop dispose/],
  ["<Arrow start={[0, 0, 0]} />", "Arrow", /needs end/],
  ["<Arrow start={[0, 0]} end={[1, 0, 0]} />", "start={[0, 0]}", /start must/],
  [
    '<Point id="a" position={[0, 0, 0]} /><Explanation between={["a", "b"]} />',
    'between={["a", "b"]}',
    /No shape has the id "b"/,
  ],
  ['<Point id="a" position={[0, 0, 0]} /><Sphere id="a" radius={1} />', 'id="a"', /Another shape/],
  ["</Figure><Figure>", "<", /one <Figure>/],
])("%s is a mistake at %s", (inner, underlined, cause) => {
  const code = inFigure(inner);
  const { start, end, message } = read(code);
  expect([code.slice(start, end), message]).toEqual([underlined, expect.stringMatching(cause)]);
});

test.each([
  ["no figure", "", /Write one <Figure>/],
  ["a shape outside", "<Figure></Figure>;\n<Sphere />", /inside the one/],
  ["too much", inFigure(" ".repeat(200_000)), /limit is 200,000/],
  ["deep lists", inFigure(`<Axes length={${"[".repeat(90_000)}} />`), /more than 50 deep/],
  ["deep signs", inFigure(`<Axes length={${"- ".repeat(60)}1} />`), /more than 50 deep/],
  ["deep groups", inFigure("<group>".repeat(60) + "</group>".repeat(60)), /more than 50 deep/],
])("%s is refused", (_, code, cause) => expect(read(code).message).toMatch(cause));

function offered(doc) {
  return complete({ state: EditorState.create({ doc }), pos: doc.length, explicit: false })?.options ?? [];
}

/** The text that a completion puts in. */
function applied(option) {
  let state = EditorState.create({ doc: "" });
  option.apply({ state, dispatch: (change) => (state = change.state) }, option, 0, 0);
  return state.doc.toString();
}

test("every tag completes to one that is valid, and its props are those that it lacks", () => {
  const shapes = '<Sphere id="a" radius={1} /><Sphere id="b" radius={1} />';
  const tags = offered("<Figure><S");
  expect(tags.map(({ label }) => label)).toEqual([...VOCABULARY.keys()]);
  for (const tag of tags.slice(1))
    expect.soft(read(inFigure(`${shapes}<${applied(tag)}`)).message, tag.label).toBeUndefined();
  const props = offered('<Figure><Sphere center={[0, 0, 0]} label="a b" r').map(({ label }) => label);
  expect(props.slice(0, 3)).toEqual(["radius", "id", "color"]);
  expect(offered("<Figure><Sphere radius={r")).toEqual([]);
});
