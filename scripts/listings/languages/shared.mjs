// What the emitters of the typed languages share. They build Prettier's documents, and it breaks the lines.
import { doc } from "prettier";
import { reach } from "../declarations.mjs";
import { COLUMNS } from "../layOut.mjs";

export const { group, hardline, ifBreak, indent, join, line, softline } = doc.builders;

export const lines = (all) => join(hardline, all);
export const pascal = (name) => name[0].toUpperCase() + name.slice(1);
export const wordsOf = (name) =>
  name.match(/[A-Z]{2,}(?![a-z])s?|[A-Z]?[a-z]+\d*|[A-Z]\d*/g).map((word) => word.toLowerCase());

/** `a, b` between brackets: on one line, on the next, or one to a line. */
export const enclosed = (open, items, close, end = "") =>
  items.length === 0
    ? open + close
    : group([open, indent([softline, group(join([",", line], items))]), end, close]);

const LEVELS = [["||"], ["&&"], ["==", "!=", "<", "<=", ">", ">="], ["+", "-"], ["*", "/", "%"]];
const TIGHTEST = LEVELS.length;

function levelOf({ sort, operator }) {
  if (sort === "binary") return LEVELS.findIndex((level) => level.includes(operator));
  return { choice: -1, isNull: 2, unary: TIGHTEST, unwrap: TIGHTEST }[sort] ?? TIGHTEST + 1;
}

/** Whether it may break at an operator. */
export const isLoose = (value) => levelOf(value) < TIGHTEST;

/** Prints expressions by a language's `forms`, and adds those that all share. */
export function printerOf(forms, operate) {
  const print = (value) => all[value.sort](value, tools);
  const within = (value, level) => (levelOf(value) < level ? ["(", indent(print(value)), ")"] : print(value));
  const tools = {
    print,
    within,
    tight: (value) => within(value, TIGHTEST + 1),
    each: (values) => values.map(print),
  };
  /** A run of operators of one level breaks together. */
  function chain(value) {
    const { left, right, operator } = value;
    const level = levelOf(value);
    // Some compilers warn of && within || that has no brackets.
    const side = (part, least) => within(part, operator === "||" && part.operator === "&&" ? 2 : least);
    return operate(
      levelOf(left) === level ? chain(left) : side(left, level),
      operator,
      side(right, level + 1),
    );
  }
  const all = {
    binary: (value) => group(chain(value)),
    unary: ({ operator, value }) => [operator, tools.tight(value)],
    item: ({ of, index }) => [tools.tight(of), "[", print(index), "]"],
    ...forms,
  };
  return print;
}

/** An emitter, from the way that a language writes each sort of declaration and arranges a program. */
export function emitterOf(read, { tabWidth, declarations, arrange, ...more }, columns = COLUMNS) {
  const text = (document) =>
    doc.printer.printDocToString(document, { printWidth: columns, tabWidth }).formatted;
  const texts = new Map();
  const textOf = (piece) =>
    texts.get(piece) ?? texts.set(piece, text(declarations[piece.sort](piece))).get(piece);
  return {
    ...more,
    text,
    textOf,
    format: (code) => code,
    write(entry, name) {
      const { method, helpers, data } = reach(entry, read);
      const [first, ...narrators] = method;
      const ofSort = (sort) => data.filter((piece) => piece.sort === sort).map(textOf);
      return arrange({
        structs: ofSort("struct"),
        constants: ofSort("constant"),
        method: [{ ...first, name, isEntry: true }, ...narrators].map(textOf),
        helpers: helpers.map(textOf),
        others: [...narrators, ...helpers],
        text,
      });
    },
  };
}
