import { expect, test } from "vitest";
import { fileOf, readFile } from "../../src/practice/playground/format/file.ts";
import TEXT from "./samples/version-1.json?raw";
import { SCENE } from "./sampleScene.ts";

const open = (content) => readFile(new Blob([content]));
const units = (text) => text.split("").map((letter) => letter.charCodeAt(0));
const utf16 = (text, isBigEndian = false) =>
  Uint8Array.from(units(text).flatMap((unit) => (isBigEndian ? [unit >> 8, unit] : [unit, unit >> 8])));
const LABELLED = { shapes: [{ id: "a", kind: "point", label: "Fläche", fields: { position: [0, 0, 0] } }] };
const latin1 = Uint8Array.from(units(await fileOf(LABELLED).text()));

test.each([
  ["UTF-8", TEXT],
  ["a byte-order mark", `\uFEFF${TEXT}`],
  ["UTF-16", utf16(`\uFEFF${TEXT}`)],
  ["big-endian UTF-16", utf16(`\uFEFF${TEXT}`, true)],
  ["exactly 1 MB", TEXT + " ".repeat(1e6 - new Blob([TEXT]).size)],
])("a file opens the same with %s", async (_, content) => expect(await open(content)).toEqual(SCENE));

test.each([
  ["Windows-1252", latin1, "not UTF-8"],
  ["Windows-1252 behind a mark", new Blob(["\uFEFF", latin1]), "not UTF-8"],
  ["UTF-16 with no mark", utf16(TEXT), "not UTF-8"],
  ["a byte too many", TEXT + " ".repeat(1e6 + 1 - new Blob([TEXT]).size), "larger than the limit of 1 MB"],
])("a file with %s is refused with the cause", (_, content, cause) =>
  expect(open(content)).rejects.toThrow(cause),
);

test("a label that holds the replacement character is saved and opened", async () => {
  const scene = { shapes: [{ ...LABELLED.shapes[0], label: "a\uFFFDb" }] };
  expect(await readFile(fileOf(scene))).toEqual(scene);
});
