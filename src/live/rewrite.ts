// Writes a reader's edits into the code, and touches nothing else.
import type { AnyNode } from "acorn";
import { canTurn, INPUTS, type FieldRecord } from "../geometry/kinds.ts";
import { makeShape } from "../geometry/makeShape.ts";
import type { Kind } from "../geometry/shapes.ts";
import { fieldsAsGiven } from "../interaction/spelling.ts";
import type { Fields } from "../scene/member.ts";
import { readFields } from "../shapes/readFields.ts";
import { evaluate, keyOf } from "./evaluate.ts";
import type { Span, Tag } from "./tag.ts";
import { VOCABULARY } from "./vocabulary.ts";
import { literal } from "./write.ts";

interface Change extends Span {
  readonly text: string;
}

/** A turn comes back to four decimals, its unchanged angles too. */
const SAME_ANGLE = 5.1e-5;
/** A number with more digits than this was worked out, and not chosen. */
const CHOSEN_DIGITS = 9;

/** Has a turn that the code leaves out come back as angles, which are easier to read than a quaternion. */
export const withAngles = (kind: Kind, props: FieldRecord): FieldRecord =>
  canTurn(kind) && !props.quaternion ? { rotation: [0, 0, 0], ...props } : props;

/** Rounded for reading, but never so much as to hide a change. */
function readable(value: number, old: number): number {
  if (Number(value.toPrecision(CHOSEN_DIGITS)) === value) return value + 0;
  const decimals = 2 - Math.floor(Math.log10(Math.abs(value - old) || 1));
  return Number(value.toFixed(Math.min(100, Math.max(3, decimals)))) + 0;
}

/** The expression of each number in a value, in order. */
function numbersIn(node: AnyNode): AnyNode[] {
  if (node.type === "ParenthesizedExpression") return numbersIn(node.expression);
  if (node.type === "ArrayExpression") return node.elements.flatMap((item) => numbersIn(item!));
  if (node.type !== "ObjectExpression") return typeof evaluate(node) === "number" ? [node] : [];
  const members = new Map(
    node.properties.map((part) => [keyOf(part), part.type === "Property" ? part.value : part]),
  );
  return ["x", "y", "z", "w"].flatMap((key) => members.get(key) ?? []);
}

const flat = (value: unknown): number[] => [value].flat(2) as number[];

function changesTo(code: string, tag: Tag, fields: Fields): Change[] {
  const kind = VOCABULARY.get(tag.name)!.kind!;
  const given = readFields(kind, withAngles(kind, tag.props), {});
  const before = fieldsAsGiven(makeShape(kind, given), given);
  return Object.entries(fields).flatMap(([name, value]): Change[] => {
    const [olds, news] = [flat(before[name]), flat(value)];
    const slack = INPUTS[kind][name] === "angles" ? SAME_ANGLE : 0;
    const changed = [...news.keys()].filter((i) => !(Math.abs(news[i]! - olds[i]!) <= slack));
    if (changed.length === 0) return [];
    const numbers = news.map((number, i) => readable(number, olds[i] ?? 0));
    const expression = tag.attributes.get(name)?.expression;
    if (expression) {
      const nodes = numbersIn(expression);
      return changed.map((i) => ({ start: nodes[i]!.start, end: nodes[i]!.end, text: literal(numbers[i]) }));
    }
    // It joins the other fields, on a line of its own if they have one each.
    const { start, end } = [...tag.attributes].findLast(([prop]) => INPUTS[kind][prop])?.[1] ?? tag;
    const space = /\n[ \t]*$/.exec(code.slice(0, start))?.[0] ?? " ";
    return [
      { start: end, end, text: `${space}${name}={${literal(Array.isArray(value) ? numbers : numbers[0])}}` },
    ];
  });
}

/** The code with new fields for some of its shapes, spelt as it spells them. The tags are those read from it. */
export function rewrite(code: string, edits: readonly (readonly [Tag, Fields])[]): string {
  const changes = edits
    .flatMap(([tag, fields]) => changesTo(code, tag, fields))
    .sort((p, q) => p.start - q.start);
  const pieces = changes.map(({ start, text }, i) => code.slice(changes[i - 1]?.end ?? 0, start) + text);
  return pieces.join("") + code.slice(changes.at(-1)?.end ?? 0);
}
