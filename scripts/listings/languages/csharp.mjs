// C# 7, which Unity, Godot and Mono all take.
import { blocksOf, BODY, commented, expressionsOf } from "./braces.mjs";
import {
  emitterOf,
  enclosed,
  group,
  hardline,
  indent,
  join,
  line,
  lines,
  pascal,
  wordsOf,
} from "./shared.mjs";

const PRELUDE = `using System;
using System.Collections.Generic;
using System.Numerics;
using static System.Numerics.Vector3;`;

const VECTOR_HELPERS = {
  Normalize: `// Unlike Vector3's, it leaves the zero vector as it is.
static Vector3 Normalize(Vector3 v) =>
    v.Length() > 0 ? v / v.Length() : v;`,
  At: `// Vector3 has an indexer only from .NET 7.
static float At(Vector3 v, int i) =>
    i == 0 ? v.X : i == 1 ? v.Y : v.Z;`,
};

const nameOf = (name) => wordsOf(name).map(pascal).join("");
const NAMES = { float: "float", int: "int", size: "int", bool: "bool", vec: "Vector3", axes: "Vector3[]" };
function typeOf({ kind, name, item }) {
  if (item) return kind === "list" ? `List<${typeOf(item)}>` : `${typeOf(item)}?`;
  return name ? nameOf(name) : NAMES[kind];
}

const BUILT_IN = {
  abs: "MathF.Abs",
  sqrt: "MathF.Sqrt",
  min: "MathF.Min",
  max: "MathF.Max",
  clamp: "Math.Clamp",
};
const initialised = (head, items) =>
  group([head, line, "{", indent([line, group(join([",", line], items))]), line, "}"]);
const plain = (value) => (/^\d+$/.test(value.text) ? value.text : print(value));

const print = expressionsOf({
  number: ({ text, type }) => (type.kind === "float" ? `${text}f` : text),
  infinity: () => "float.PositiveInfinity",
  unary: ({ operator, value }, { tight }) =>
    value.sort === "infinity" ? "float.NegativeInfinity" : [operator, tight(value)],
  null: () => "null",
  isNull: ({ value, is }, { tight }) => [tight(value), is ? " == null" : " != null"],
  unwrap: ({ value }, { tight }) => [tight(value), ".Value"],
  constant: ({ name }) => nameOf(name),
  field: ({ of, name }, { tight }) => [tight(of), `.${pascal(name)}`],
  coordinate: ({ of, index, letter }, { tight }) =>
    letter ? [tight(of), `.${pascal(letter)}`] : ["At(", print(of), ", ", print(index), ")"],
  count: ({ of }, { tight }) => [tight(of), ".Count"],
  copy: ({ of, type }) => [`new ${typeOf(type)}(`, print(of), ")"],
  builtIn: ({ name, values }, { each, tight }) =>
    name === "length"
      ? [tight(values[0]), ".Length()"]
      : [BUILT_IN[name] ?? pascal(name), enclosed("(", each(values), ")")],
  call: ({ name, values }, { each }) => [nameOf(name), enclosed("(", each(values), ")")],
  vec: ({ values }) =>
    values.every(({ text }) => text === "0")
      ? "Vector3.Zero"
      : enclosed("new Vector3(", values.map(plain), ")"),
  struct: ({ values, type }) =>
    initialised(
      `new ${typeOf(type)}`,
      values.map((value, i) => [`${pascal(type.fields[i].name)} = `, print(value)]),
    ),
  list: ({ values, type }, { each }) =>
    values.length > 0 ? initialised(`new ${typeOf(type)}`, each(values)) : `new ${typeOf(type)}()`,
  axes: ({ values }, { each }) => initialised("new[]", each(values)),
});

const body = blocksOf(print, hardline, typeOf, {
  variable: ({ name, type, value }, { given }) =>
    given(`${["list", "copy", "struct"].includes(value.sort) ? "var" : typeOf(type)} ${name} =`, value),
  each({ name, type, of, body: inner }, { under }) {
    const items = of.sort === "list" ? initialised("new[]", of.values.map(print)) : print(of);
    return under([`foreach (${typeOf(type)} ${name} in `, items, ")"], inner);
  },
  push: ({ target, value }) => [print(target), ".Add", enclosed("(", [print(value)], ")"), ";"],
  remove: ({ target, index }) => [print(target), ".RemoveAt(", print(index), ");"],
});

export const csharp = (read, columns) =>
  emitterOf(
    read,
    {
      prelude: PRELUDE,
      vectorHelpers: Object.values(VECTOR_HELPERS),
      nameOf,
      tabWidth: 4,
      declarations: {
        struct({ name, comment, fields }) {
          const members = fields.map((field) =>
            commented(field.comment, `public ${typeOf(field.type)} ${pascal(field.name)};`),
          );
          return commented(
            comment,
            lines([`public struct ${nameOf(name)}`, ["{", indent([hardline, lines(members)])], "}"]),
          );
        },
        constant: ({ name, comment, type, value }) =>
          commented(comment, [`const ${typeOf(type)} ${nameOf(name)} = `, print(value), ";"]),
        function: ({ name, comment, parameters, type, isEntry, body: statements }) =>
          commented(comment, [
            `${isEntry ? "public " : ""}static ${typeOf(type)} ${nameOf(name)}`,
            enclosed(
              "(",
              parameters.map((each) => `${typeOf(each.type)} ${each.name}`),
              ")",
            ),
            body([BODY, ...statements]),
          ]),
      },
      arrange({ structs, constants, method, helpers }) {
        const code = [...method, ...helpers].join();
        const vectors = Object.entries(VECTOR_HELPERS).flatMap(([name, text]) =>
          new RegExp(`\\b${name}\\(`).test(code) ? text : [],
        );
        const member = (text) => ({ text: text.replaceAll("EPSILON", "Epsilon"), indent: "    " });
        return {
          before: [
            PRELUDE,
            ...structs,
            "public static class Collision\n{",
            ...[...constants, ...vectors].map(member),
          ],
          method: method.map(member),
          after: [...helpers.map(member), "}"],
        };
      },
    },
    columns,
  );
