import { blocksOf, BODY, commented, expressionsOf } from "./braces.mjs";
import { emitterOf, enclosed, hardline, indent, lines } from "./shared.mjs";

const PRELUDE = `#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

struct Vec3 {
  float x, y, z;

  float operator[](int i) const {
    return i == 0 ? x : i == 1 ? y : z;
  }
};

inline Vec3 operator+(const Vec3& u, const Vec3& v) {
  return {u.x + v.x, u.y + v.y, u.z + v.z};
}
inline Vec3 operator-(const Vec3& u, const Vec3& v) {
  return {u.x - v.x, u.y - v.y, u.z - v.z};
}
inline Vec3 operator-(const Vec3& v) {
  return {-v.x, -v.y, -v.z};
}
inline Vec3 operator*(const Vec3& v, float k) {
  return {v.x * k, v.y * k, v.z * k};
}
inline Vec3 operator/(const Vec3& v, float k) {
  return {v.x / k, v.y / k, v.z / k};
}
inline float dot(const Vec3& u, const Vec3& v) {
  return u.x * v.x + u.y * v.y + u.z * v.z;
}
inline Vec3 cross(const Vec3& u, const Vec3& v) {
  return {u.y * v.z - u.z * v.y,
          u.z * v.x - u.x * v.z,
          u.x * v.y - u.y * v.x};
}
inline float length(const Vec3& v) {
  return std::sqrt(dot(v, v));
}
inline float distance(const Vec3& p, const Vec3& q) {
  return length(p - q);
}
// Unlike GLM's, it leaves the zero vector as it is.
inline Vec3 normalize(const Vec3& v) {
  return length(v) > 0 ? v / length(v) : v;
}`;

const NAMES = { float: "float", int: "int", size: "size_t", bool: "bool", vec: "Vec3" };
const TEMPLATES = { list: "std::vector", optional: "std::optional" };
const typeOf = ({ kind, name, item }) =>
  item ? `${TEMPLATES[kind]}<${typeOf(item)}>` : (name ?? NAMES[kind]);
const isSmall = ({ kind }) => ["float", "int", "size", "bool"].includes(kind);
const variable = (type, name) => (type.kind === "axes" ? `Vec3 ${name}[3]` : `${typeOf(type)} ${name}`);
const borrowed = (type, name) =>
  isSmall(type)
    ? variable(type, name)
    : type.kind === "axes"
      ? `const ${variable(type, name)}`
      : `const ${typeOf(type)}& ${name}`;

const STANDARD = ["abs", "sqrt", "min", "max", "clamp"];
const braces = ({ values }, { each }) => enclosed("{", each(values), "}");
const isBraced = ({ sort }) => ["vec", "struct", "list"].includes(sort);
/** Where the type of a list in braces cannot be told, it is named. */
const typed = (value, inner) => (isBraced(value) ? [typeOf(value.type), inner] : inner);

const print = expressionsOf({
  number: ({ text, type }) => (type.kind !== "float" ? text : /^\d+$/.test(text) ? `${text}.0f` : `${text}f`),
  infinity: () => "INFINITY",
  null: () => "std::nullopt",
  isNull: ({ value, is }, { tight }) => [is ? "!" : "", tight(value)],
  unwrap: ({ value }, { tight }) => ["*", tight(value)],
  constant: ({ name }) => name,
  field: ({ of, name }, { tight }) =>
    of.sort === "unwrap" ? [tight(of.value), `->${name}`] : [tight(of), `.${name}`],
  coordinate: ({ of, index, letter }, { tight }) => [
    tight(of),
    letter ? `.${letter}` : ["[", print(index), "]"],
  ],
  count: ({ of }, { tight }) => [tight(of), ".size()"],
  copy: ({ of }) => print(of),
  builtIn: ({ name, values }, { each }) => [
    STANDARD.includes(name) ? `std::${name}` : name,
    enclosed("(", each(values), ")"),
  ],
  call: ({ name, values }) => [name, enclosed("(", values.map(bare), ")")],
  vec: (value, tools) => typed(value, braces({ values: value.values.map(plain) }, tools)),
  struct: (value) => typed(value, bare(value)),
  list: (value) => typed(value, bare(value)),
  axes: braces,
});

/** In a Vec3, 1 reads better than 1.0f. */
const plain = (value) =>
  value.sort === "number" && /^\d+$/.test(value.text) ? { ...value, type: {} } : value;

/** Where the type is known, braces are enough. */
function bare(value) {
  if (!isBraced(value)) return print(value);
  return enclosed(
    "{",
    value.values.map((part) => (value.sort === "vec" ? print(plain(part)) : print(part))),
    "}",
  );
}

const body = blocksOf(print, " ", typeOf, {
  variable({ name, type, value, isConstant }, { given }) {
    if (value.values?.length === 0 && value.sort === "list") return `${variable(type, name)};`;
    const isAlias = isConstant && value.sort === "field" && !isSmall(type);
    const head = `${isAlias ? borrowed(type, name) : (isConstant ? "const " : "") + variable(type, name)} =`;
    return isBraced(value) ? [head, " ", bare(value), ";"] : given(head, value);
  },
  each: ({ name, type, of, body: inner }, { under }) =>
    under([`for (${borrowed(type, name)} : `, bare(of), ")"], inner),
  push: ({ target, value }) => [print(target), ".push_back", enclosed("(", [bare(value)], ")"), ";"],
  remove: ({ target, index }) => [print(target), ".erase(", print(target), ".begin() + ", print(index), ");"],
});

const heading = ({ name, parameters, type }) => [
  variable(type, name),
  indent(
    enclosed(
      "(",
      parameters.map((each) => borrowed(each.type, each.name)),
      ")",
    ),
  ),
];

export const cpp = (read, columns) =>
  emitterOf(
    read,
    {
      prelude: PRELUDE,
      prototypeOf: (piece) => [heading(piece), ";"],
      nameOf: (name) => name,
      tabWidth: 2,
      declarations: {
        struct({ name, comment, fields }) {
          const members = fields.map((field) =>
            commented(field.comment, `${variable(field.type, field.name)};`),
          );
          return commented(comment, [`struct ${name} {`, indent([hardline, lines(members)]), hardline, "};"]);
        },
        constant: ({ name, comment, type, value }) =>
          commented(comment, [`constexpr ${variable(type, name)} = `, print(value), ";"]),
        function: (piece) => commented(piece.comment, [heading(piece), body([BODY, ...piece.body])]),
      },
      arrange({ structs, constants, method, helpers, others, text }) {
        const prototypes = text(lines(others.map((piece) => [heading(piece), ";"])));
        return {
          before: [PRELUDE, ...structs, ...constants, prototypes].filter(Boolean),
          method,
          after: helpers,
        };
      },
    },
    columns,
  );
