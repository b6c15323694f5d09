import type { SavedScene } from "../scene.ts";
import { FORMAT, VERSION } from "./format.ts";

function dataOf({ description, explain, shapes }: SavedScene): { head: object; shapes: object[] } {
  return {
    head: { format: FORMAT, version: VERSION, description, explain },
    shapes: shapes.map(({ id, kind, label, color, fields }) => ({ id, kind, label, color, ...fields })),
  };
}

export function compactJson(scene: SavedScene): string {
  const { head, shapes } = dataOf(scene);
  return JSON.stringify({ ...head, shapes });
}

const members = (data: object): string[] =>
  Object.entries(data).flatMap(([name, value]: [string, unknown]) => {
    if (value === undefined) return [];
    const text = Array.isArray(value)
      ? `[${value.map((part) => JSON.stringify(part)).join(", ")}]`
      : JSON.stringify(value);
    return [`"${name}": ${text}`];
  });

/** One shape a line, to read, edit and compare by hand. */
export function readableJson(scene: SavedScene): string {
  const { head, shapes } = dataOf(scene);
  const lines = shapes.map((shape) => `\n    { ${members(shape).join(", ")} }`);
  return `{\n  ${members(head).join(",\n  ")},\n  "shapes": [${lines.join(",")}\n  ]\n}\n`;
}
