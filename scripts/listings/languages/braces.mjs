// The statements that C++ and C# write alike.
import { group, hardline, indent, isLoose, line, lines, printerOf } from "./shared.mjs";

export const expressionsOf = (forms) =>
  printerOf(
    {
      true: () => "true",
      false: () => "false",
      variable: ({ name }) => name,
      choice: ({ test, yes, no }, { within }) =>
        group([within(test, 0), indent([line, "? ", within(yes, 0), line, ": ", within(no, 0)])]),
      ...forms,
    },
    (left, operator, right) => [left, ` ${operator}`, line, right],
  );

/** `open` is what stands between a heading and its brace. `forms` are the language's own statements. */
export function blocksOf(print, open, typeOf, forms) {
  const braced = (body) => [open, "{", indent([hardline, block(body)]), hardline, "}"];
  const isOneLine = (body) => body.length === 1 && !body[0].body;
  const under = (head, body) =>
    isOneLine(body)
      ? group([head, indent([line, block(body)])])
      : body.length === 1 && !body[0].no
        ? [head, indent([hardline, block(body)])]
        : [head, braced(body)];
  const given = (head, value) =>
    isLoose(value) ? group([head, indent([line, print(value)]), ";"]) : [head, " ", print(value), ";"];
  const all = {
    blank: () => "",
    comment: ({ text }) => `// ${text}`,
    step: ({ name }) => `// @step ${name}`,
    jump: ({ word }) => `${word};`,
    return: ({ value }) => ["return ", isLoose(value) ? indent(print(value)) : print(value), ";"],
    assign: ({ target, operator, value }) => given([print(target), ` ${operator}`], value),
    if({ test, body, no }) {
      const head = ["if (", indent(print(test)), ")"];
      return no ? [head, braced(body), open, "else", braced(no)] : under(head, body);
    },
    count({ name, type, from, to, body }) {
      const test = to ? [` ${name} < `, print(to)] : "";
      return under([`for (${typeOf(type)} ${name} = `, print(from), ";", test, `; ${name}++)`], body);
    },
    ...forms,
  };
  const block = (body) => lines(body.map((statement) => all[statement.sort](statement, { given, under })));
  return braced;
}

export const commented = (comment, document) => (comment ? [`// ${comment}`, hardline, document] : document);
export const BODY = { sort: "comment", text: "@body" };
