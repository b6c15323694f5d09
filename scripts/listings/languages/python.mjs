import { wrap } from "../layOut.mjs";
import {
  emitterOf,
  enclosed,
  group,
  hardline,
  ifBreak,
  indent,
  isLoose,
  line,
  lines,
  printerOf,
  softline,
  wordsOf,
} from "./shared.mjs";

const PRELUDE = `from __future__ import annotations

import itertools
import math
from typing import NamedTuple


class Vec3(NamedTuple):
    x: float
    y: float
    z: float

    def __add__(self, v):
        x, y, z = self
        return Vec3(x + v.x, y + v.y, z + v.z)

    def __sub__(self, v):
        x, y, z = self
        return Vec3(x - v.x, y - v.y, z - v.z)

    def __neg__(self):
        return Vec3(-self.x, -self.y, -self.z)

    def __mul__(self, k):
        return Vec3(self.x * k, self.y * k, self.z * k)

    def __truediv__(self, k):
        return Vec3(self.x / k, self.y / k, self.z / k)


def dot(u: Vec3, v: Vec3) -> float:
    return u.x * v.x + u.y * v.y + u.z * v.z


def cross(u: Vec3, v: Vec3) -> Vec3:
    return Vec3(
        u.y * v.z - u.z * v.y,
        u.z * v.x - u.x * v.z,
        u.x * v.y - u.y * v.x,
    )


def length(v: Vec3) -> float:
    return math.sqrt(dot(v, v))


def distance(p: Vec3, q: Vec3) -> float:
    return length(p - q)


def normalize(v: Vec3) -> Vec3:
    """The zero vector stays as it is."""
    size = length(v)
    return v / size if size > 0 else v


def clamp(x: float, low: float, high: float) -> float:
    return min(max(x, low), high)`;

const snake = (name) => wordsOf(name).join("_");
const NAMES = { float: "float", int: "int", size: "int", bool: "bool", vec: "Vec3", axes: "list[Vec3]" };
function typeOf({ kind, name, item }) {
  if (item) return kind === "list" ? `list[${typeOf(item)}]` : `${typeOf(item)} | None`;
  return name ?? NAMES[kind];
}

const WORDS = { "&&": "and", "||": "or" };
const called = (name, items) => enclosed(`${name}(`, items, ")", softline);
const list = ({ values }, { each }) => enclosed("[", each(values), "]", softline);

const print = printerOf(
  {
    true: () => "True",
    false: () => "False",
    null: () => "None",
    number: ({ text }) => text,
    infinity: () => "math.inf",
    isNull: ({ value, is }, { tight }) => [tight(value), is ? " is None" : " is not None"],
    unwrap: ({ value }) => print(value),
    variable: ({ name }) => snake(name),
    constant: ({ name }) => name,
    unary: ({ operator, value }, { tight }) => [operator === "!" ? "not " : "-", tight(value)],
    choice: ({ test, yes, no }, { within }) =>
      group([within(yes, 0), line, "if ", within(test, 0), line, "else ", within(no, 0)]),
    field: ({ of, name }, { tight }) => [tight(of.sort === "unwrap" ? of.value : of), `.${snake(name)}`],
    coordinate: ({ of, index, letter }, { tight }) => [
      tight(of),
      letter ? `.${letter}` : ["[", print(index), "]"],
    ],
    count: ({ of }) => ["len(", print(of), ")"],
    copy: ({ of }) => ["list(", print(of), ")"],
    builtIn: ({ name, values }, { each }) => called(name === "sqrt" ? "math.sqrt" : name, each(values)),
    call: ({ name, values }, { each }) => called(snake(name), each(values)),
    vec: ({ values }, { each }) => called("Vec3", each(values)),
    struct: ({ values, type }, { each }) => called(type.name, each(values)),
    list,
    axes: list,
  },
  (left, operator, right) => [left, line, `${WORDS[operator] ?? operator} `, right],
);

/** A line may break at an operator only within brackets. */
const whole = (value) =>
  isLoose(value)
    ? group([ifBreak("("), indent([softline, print(value)]), softline, ifBreak(")")])
    : print(value);

const under = (head, body) => [
  head,
  ":",
  indent([hardline, lines(body.map((each) => STATEMENTS[each.sort](each)))]),
];

const STATEMENTS = {
  text: ({ text }) => text,
  blank: () => "",
  comment: ({ text }) => `# ${text}`,
  step: ({ name }) => `# @step ${name}`,
  jump: ({ word }) => word,
  return: ({ value }) => ["return ", whole(value)],
  variable: ({ name, value }) => [`${snake(name)} = `, whole(value)],
  assign: ({ target, operator, value }) => [print(target), ` ${operator} `, whole(value)],
  push: ({ target, value }) => [print(target), called(".append", [print(value)])],
  remove: ({ target, index }) => ["del ", print(target), "[", print(index), "]"],
  if: ({ test, body, no }) => lines([under(["if ", whole(test)], body), ...(no ? [under("else", no)] : [])]),
  each: ({ name, of, body }) => under([`for ${snake(name)} in `, print(of)], body),
  count({ name, from, to, body }) {
    const ends = to && from.text === "0" ? [to] : [from, to].filter(Boolean);
    return under([`for ${snake(name)} in `, called(to ? "range" : "itertools.count", ends.map(print))], body);
  },
};

const text = (document) => ({ sort: "text", text: document });

function docstring(comment, columns) {
  if (!comment) return [];
  const rows = wrap(`"""${comment}"""`, 4, columns);
  return [text(lines(rows))];
}

export const python = (read, columns) =>
  emitterOf(
    read,
    {
      prelude: PRELUDE,
      nameOf: snake,
      tabWidth: 4,
      declarations: {
        struct: ({ name, comment, fields }) =>
          under(`class ${name}(NamedTuple)`, [
            ...docstring(comment, columns),
            ...fields.flatMap((field) => [
              ...(field.comment ? [{ sort: "comment", text: field.comment }] : []),
              text(`${snake(field.name)}: ${typeOf(field.type)}`),
            ]),
          ]),
        constant: ({ name, comment, value }) => lines([`# ${comment}`, [`${name} = `, print(value)]]),
        function: ({ name, comment, parameters, type, body }) =>
          under(
            group([
              called(
                `def ${snake(name)}`,
                parameters.map((each) => `${snake(each.name)}: ${typeOf(each.type)}`),
              ),
              ` -> ${typeOf(type)}`,
            ]),
            [...docstring(comment, columns), { sort: "comment", text: "@body" }, ...body],
          ),
      },
      arrange({ structs, constants, method, helpers }) {
        // Two blank lines part the declarations.
        const spaced = (code) => ({ text: code, end: "\n" });
        return {
          before: [PRELUDE, ...structs, ...constants].map(spaced),
          method: method.map(spaced),
          after: helpers.map(spaced),
        };
      },
    },
    columns,
  );
