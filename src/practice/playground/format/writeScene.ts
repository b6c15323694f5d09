import type { SavedScene } from "../scene.ts";
import { FORMAT, VERSION } from "./format.ts";

const ifAny = <T>(list: readonly T[] | undefined): readonly T[] | undefined =>
  list?.length ? list : undefined;

function dataOf({ description, explain, step, anchor, camera, marks, trace, shapes }: SavedScene): {
  head: object;
  shapes: object[];
} {
  return {
    head: {
      format: FORMAT,
      version: VERSION,
      description,
      explain,
      step,
      anchor,
      camera,
      marks: ifAny(marks),
      trace: ifAny(trace),
    },
    shapes: shapes.map(({ id, kind, label, color, fields }) => ({ id, kind, label, color, ...fields })),
  };
}

export function compactJson(scene: SavedScene): string {
  const { head, shapes } = dataOf(scene);
  return JSON.stringify({ ...head, shapes });
}

function inOneLine(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inOneLine).join(", ")}]`;
  return typeof value === "object" && value ? `{ ${members(value).join(", ")} }` : JSON.stringify(value);
}

const members = (data: object): string[] =>
  Object.entries(data).flatMap(([name, value]) =>
    value === undefined ? [] : `"${name}": ${inOneLine(value)}`,
  );

/** One shape a line, to read, edit and compare by hand. */
export function readableJson(scene: SavedScene): string {
  const { head, shapes } = dataOf(scene);
  const lines = shapes.map((shape) => `\n    ${inOneLine(shape)}`);
  return `{\n  ${members(head).join(",\n  ")},\n  "shapes": [${lines.join(",")}\n  ]\n}\n`;
}
