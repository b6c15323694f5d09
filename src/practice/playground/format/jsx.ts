const unicodeEscape = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** What could end an inline script or a line, or reorder the code around it on screen. */
const UNSAFE_IN_SOURCE = /[<\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;

function literal(value: unknown): string {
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
export type Tag = readonly [name: string, props: object];

function element([name, props]: Tag): string {
  const { children, ...rest } = props as { children?: unknown };
  const opening = [name, ...jsxAttributes(rest)].join(" ");
  return children === undefined ? `<${opening} />` : `<${opening}>{${literal(children)}}</${name}>`;
}

/** A whole file that draws one `<Figure>`. */
export const figureFile = (props: object, children: readonly Tag[]): string =>
  jsxFile(["Figure", ...children.map(([name]) => name)], "tangency", [
    "<Figure",
    ...jsxAttributes(props).map((line) => `  ${line}`),
    ">",
    ...children.map((child) => `  ${element(child)}`),
    "</Figure>",
  ]);
