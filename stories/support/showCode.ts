import { presetCamera } from "../../src/lessons/presetCamera.ts";
import type { Preset, Values } from "../../src/lessons/types.ts";
import { specAt } from "../../src/lessons/values.ts";
import { TAGS } from "../../src/shapes/names.ts";

function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  return `{ ${Object.entries(value)
    .map(([key, part]) => `${key}: ${literal(part)}`)
    .join(", ")} }`;
}

function attributes(props: object): string[] {
  return Object.entries(props).flatMap(([name, value]: [string, unknown]) => {
    if (value === undefined) return [];
    if (value === true) return [name];
    return [
      typeof value === "string" && !/["&\n]/.test(value)
        ? `${name}="${value}"`
        : `${name}={${literal(value)}}`,
    ];
  });
}

const example = (names: readonly string[], from: string, body: readonly string[]): string =>
  [
    `import { ${[...new Set(names)].sort().join(", ")} } from "${from}";`,
    'import "tangency/style.css";',
    "",
    "export default function Example() {",
    "  return (",
    ...body.map((line) => `    ${line}`),
    "  );",
    "}",
  ].join("\n");

/** A whole file that draws a preset, with the present values, from public components. */
export function figureCode(
  preset: Preset,
  values: Values,
  { steps, grid }: { steps: boolean; grid?: boolean },
): string {
  const children = Object.entries(preset.shapes).map(([id, spec]): [string, object] => {
    const { kind, draggable = true, ...props } = specAt(id, spec, values);
    return [TAGS[kind], { id, ...props, draggable: draggable || undefined }];
  });
  if (steps)
    children.push(["Explanation", { between: Object.keys(preset.shapes).slice(0, 2), step: preset.step }]);
  return example(["Figure", ...children.map(([tag]) => tag)], "tangency", [
    "<Figure",
    ...attributes({ description: preset.description, camera: presetCamera(preset), grid }).map(
      (line) => `  ${line}`,
    ),
    ">",
    ...children.map(([tag, props]) => `  <${tag} ${attributes(props).join(" ")} />`),
    "</Figure>",
  ]);
}

/** For a lesson that draws more than shapes: it is embedded whole. */
export const lessonCode = (name: string, preset: string): string =>
  example(["Lesson"], "tangency/lessons", [`<Lesson ${attributes({ name, preset }).join(" ")} />`]);
