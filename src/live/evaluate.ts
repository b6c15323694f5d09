// Works a prop's value out from its syntax tree. No code is ever run.
import type { AnyNode } from "acorn";
import { Mistake } from "./tag.ts";

export const MOST_DEPTH = 50;
export const TOO_DEEP = `This is nested more than ${MOST_DEPTH} deep.`;

const ALLOWED =
  "The code is read, never run. A prop may hold numbers, text, true and false, lists and objects of these, + - * / % **, and Math's constants and functions.";

const OPERATORS: Readonly<Record<string, (x: number, y: number) => number>> = {
  "+": (x, y) => x + y,
  "-": (x, y) => x - y,
  "*": (x, y) => x * y,
  "/": (x, y) => x / y,
  "%": (x, y) => x % y,
  "**": (x, y) => x ** y,
};

/** Not `random`, with which a figure would change at every key. */
export const MATH_NAMES = Object.getOwnPropertyNames(Math).filter((name) => name !== "random");

function memberOfMath(node: AnyNode): unknown {
  if (node.type !== "MemberExpression" || node.computed) throw new Mistake(node, ALLOWED);
  const { object, property } = node;
  if (object.type !== "Identifier" || object.name !== "Math" || property.type !== "Identifier")
    throw new Mistake(node, ALLOWED);
  if (property.name === "random")
    throw new Mistake(node, "Math.random would change the figure at every key. Write a number.");
  if (!MATH_NAMES.includes(property.name)) throw new Mistake(property, `Math has no ${property.name}.`);
  return Math[property.name as keyof Math];
}

export function keyOf(property: AnyNode): string {
  if (property.type !== "Property" || property.computed) throw new Mistake(property, ALLOWED);
  const { key } = property;
  return key.type === "Identifier" ? key.name : String(evaluate(key));
}

function valueOf(node: AnyNode, depth: number): unknown {
  const inner = (part: AnyNode): unknown => evaluate(part, depth + 1);
  const number = (part: AnyNode): number => {
    const value = inner(part);
    if (typeof value !== "number") throw new Mistake(part, "Arithmetic needs a number here.");
    return value;
  };
  // oxlint-disable-next-line typescript/switch-exhaustiveness-check -- all other syntax is refused below
  switch (node.type) {
    case "Literal":
      if (node.regex || node.bigint) break;
      return node.value;
    case "TemplateLiteral":
      if (node.expressions.length > 0) break;
      return node.quasis[0]!.value.cooked;
    case "ParenthesizedExpression":
      return inner(node.expression);
    case "ArrayExpression":
      if (node.elements.includes(null))
        throw new Mistake(node, "This list has two commas with nothing between them.");
      return node.elements.map((item) => inner(item!));
    case "ObjectExpression":
      return Object.fromEntries(
        node.properties.map((part) => [keyOf(part), inner(part.type === "Property" ? part.value : part)]),
      );
    case "UnaryExpression":
      if (node.operator !== "-" && node.operator !== "+") break;
      return OPERATORS[node.operator]!(0, number(node.argument));
    case "BinaryExpression":
      if (!Object.hasOwn(OPERATORS, node.operator)) break;
      return OPERATORS[node.operator]!(number(node.left), number(node.right));
    case "MemberExpression": {
      const constant = memberOfMath(node);
      if (typeof constant !== "number") break;
      return constant;
    }
    case "CallExpression": {
      const work = memberOfMath(node.callee);
      if (typeof work !== "function") break;
      return work(...node.arguments.map(number));
    }
  }
  throw new Mistake(node, ALLOWED);
}

export function evaluate(node: AnyNode, depth = 0): unknown {
  if (depth > MOST_DEPTH) throw new Mistake(node, TOO_DEEP);
  const value = valueOf(node, depth);
  if (typeof value === "number" && !Number.isFinite(value))
    throw new Mistake(node, `This comes to ${value}, and must be a finite number.`);
  return value;
}
