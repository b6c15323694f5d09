const unicodeEscape = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** What could end an inline script or a line, or reorder the code around it on screen. */
const UNSAFE_IN_SOURCE = /[<\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;

export function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  if (typeof value !== "object" || value === null) {
    return JSON.stringify(value).replace(UNSAFE_IN_SOURCE, unicodeEscape);
  }
  const members = Object.entries(value).flatMap(([key, part]) =>
    part === undefined ? [] : `${/^[a-z]\w*$/i.test(key) ? key : literal(key)}: ${literal(part)}`,
  );
  return `{ ${members.join(", ")} }`;
}

/** Props as JSX attributes. Any text comes back from the compiler exactly as it went in. */
export function jsxAttributes(props: object): string[] {
  return Object.entries(props).flatMap(([name, value]: [string, unknown]) => {
    if (value === undefined) return [];
    if (value === true) return [name];
    const source = literal(value);
    // Between an attribute's own quotes a backslash escapes nothing, and & begins an entity.
    return [typeof value === "string" && !/[\\&]/.test(source) ? `${name}=${source}` : `${name}={${source}}`];
  });
}

/** A whole file whose component returns the lines of `body`, with `names` imported `from` an entry point. */
export const jsxFile = (names: readonly string[], from: string, body: readonly string[]): string =>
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

/** A component's name and its props. */
export type Part = readonly [name: string, props: object];

/** Code stands beside its figure, in half a column. */
const WIDTH = 46;

const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

/** A tag on one line if it fits, and else a prop on each, and an item on each for a long list of lists. */
function opening([name, props]: Part, close: string): string[] {
  const line = `<${[name, ...jsxAttributes(props)].join(" ")}${close}`;
  if (line.length <= WIDTH) return [line];
  const lines = Object.entries(props).flatMap(([prop, value]: [string, unknown]) => {
    const whole = jsxAttributes({ [prop]: value });
    return Array.isArray(value) && typeof value[0] === "object" && whole[0]!.length > WIDTH
      ? [`${prop}={[`, ...indented(value.map((item) => `${literal(item)},`)), "]}"]
      : whole;
  });
  return [`<${name}`, ...indented(lines), close.trim()];
}

function element([name, props]: Part): string[] {
  const { children, ...rest } = props as { children?: unknown };
  if (children === undefined) return opening([name, rest], " />");
  const text =
    typeof children === "string" && /^\w[\w ]*\w$/.test(children) ? children : `{${literal(children)}}`;
  return [...opening([name, rest], ">"), `  ${text}`, `</${name}>`];
}

/** The lines of one `<Figure>`. */
export const figureLines = (props: object, children: readonly Part[]): string[] => [
  ...opening(["Figure", props], ">"),
  ...indented(children.flatMap(element)),
  "</Figure>",
];

/** A whole file that draws one `<Figure>`. */
export const figureFile = (props: object, children: readonly Part[]): string =>
  jsxFile(["Figure", ...children.map(([name]) => name)], "tangency", figureLines(props, children));
