// From text to tags. What the tags mean is left to check.ts.
import { Parser, type AnyNode, type Expression, type Literal } from "acorn";
import jsx from "acorn-jsx";
import { evaluate, MOST_DEPTH, TOO_DEEP } from "./evaluate.ts";
import { Mistake, type Attribute, type Span, type Tag } from "./tag.ts";

export const MOST_CHARACTERS = 200_000;

// acorn-jsx has no types for its nodes.
type Braces = Span & {
  type: "JSXExpressionContainer";
  expression: Expression | (Span & { type: "JSXEmptyExpression" });
};
type Text = Span & { type: "JSXText"; value: string };
type Element = Span & {
  type: "JSXElement";
  openingElement: { name: Span; attributes: (Span & { name?: Span; value: Literal | Braces | null })[] };
  children: (Element | Braces | Text)[];
};

const JsxParser = Parser.extend(jsx());

/** A comment, a string, or the start of a tag that is no type's argument. */
const TOKEN =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|(?<!\w)<([A-Z]\w*|group\b)/g;

function nextTag(code: string, from: number): (Span & { name: string }) | undefined {
  for (const { 1: name, index } of code.slice(from).matchAll(TOKEN))
    if (name) return { name, start: from + index + 1, end: from + index + 1 + name.length };
  return undefined;
}

function syntaxAt(code: string, start: number): Element {
  try {
    const node: AnyNode | Element = JsxParser.parseExpressionAt(code, start, {
      ecmaVersion: "latest",
      preserveParens: true,
    }) as Expression | Element;
    if (node.type === "JSXElement") return node;
    throw new Mistake(node, "The <Figure> must stand alone, and not in a longer expression.");
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const { pos } = error as SyntaxError & { pos: number };
    const cause = error.message
      .replace(/\.? \(\d+:\d+\)$/, ".")
      .replace(/^Not enough stack.*/, TOO_DEEP)
      .replace(/^Unterminated JSX contents.*/, "A tag is not closed. End it with />, or with a closing tag.")
      .replace(/^Adjacent JSX.*/, "All must be inside the one <Figure>.")
      .replace(
        /^Unexpected token\.$/,
        pos < code.length ? `Did not expect ${code[pos]} here.` : "The code ends too soon.",
      );
    // White space would show no underline.
    const at = Math.max(0, code.slice(0, pos + 1).trimEnd().length - 1);
    throw new Mistake({ start: at, end: at + 1 }, cause);
  }
}

/** As JSX reads it: a line break, with the spaces around it, is one space between words and else nothing. */
const textOf = ({ value }: Text): string =>
  value.replace(/^\s*\n\s*|\s*\n\s*$/g, "").replace(/\s*\n\s*/g, " ");

function tagOf(code: string, { openingElement, children: parts }: Element, depth: number): Tag {
  const { start, end } = openingElement.name;
  if (depth > MOST_DEPTH) throw new Mistake({ start, end }, TOO_DEEP);
  const name = code.slice(start, end);
  const [props, attributes] = [new Map<string, unknown>(), new Map<string, Attribute>()];
  for (const { name: key, value, ...span } of openingElement.attributes) {
    if (!key) throw new Mistake(span, "Write each prop out: the code is read, never run.");
    const prop = code.slice(key.start, key.end);
    if (props.has(prop)) throw new Mistake(key, `${prop} is given twice.`);
    const expression =
      value?.type === "JSXExpressionContainer" ? (value.expression as Expression) : undefined;
    props.set(prop, value ? evaluate(expression ?? (value as Literal)) : true);
    attributes.set(prop, { start: span.start, end: span.end, expression });
  }

  const [children, texts]: [Tag[], string[]] = [[], []];
  for (const part of parts) {
    if (part.type === "JSXElement") children.push(tagOf(code, part, depth + 1));
    else if (
      part.type === "JSXText"
        ? part.value.trim() === "" && name !== "Label"
        : part.expression?.type === "JSXEmptyExpression"
    )
      continue;
    else if (!("value" in part || "expression" in part))
      throw new Mistake(part, "Write <group> in place of <>.");
    else {
      const text = part.type === "JSXText" ? textOf(part) : evaluate(part.expression as Expression);
      if (name !== "Label" || typeof text === "object")
        throw new Mistake(part, "Only a <Label> holds text, and text is all that it holds.");
      texts.push(`${text as string | number}`);
    }
  }
  if (texts.length > 0) props.set("children", texts.join(""));
  return { name, start, end, props: Object.fromEntries(props), attributes, children };
}

/** The one `<Figure>` in the code. What stands around it, such as imports and a function, is passed over. */
export function parseFigure(code: string): Tag {
  if (code.length > MOST_CHARACTERS) {
    const [count, most] = [code.length, MOST_CHARACTERS].map((number) => number.toLocaleString("en"));
    throw new Mistake({ start: 0, end: 0 }, `The code has ${count} characters, and the limit is ${most}.`);
  }
  const first = nextTag(code, 0);
  if (first?.name !== "Figure")
    throw new Mistake(first ?? { start: 0, end: 0 }, "Write one <Figure>, with the shapes inside it.");
  const element = syntaxAt(code, first.start - 1);
  const stray = nextTag(code, element.end);
  if (stray) throw new Mistake(stray, "All must be inside the one <Figure>.");
  return tagOf(code, element, 0);
}
