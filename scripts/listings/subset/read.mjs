// Reads a top-level declaration of the subset: an interface, a constant number or a function.
import { commentOf, isSteps } from "../declarations.mjs";
import { ts } from "../typescript.mjs";
import { readExpression } from "./expressions.mjs";
import { declare, inAscii, readBlock } from "./statements.mjs";
import { FLOAT, INT, outside, readType } from "./types.mjs";

const docOf = (node) => inAscii(commentOf(node), node);

export function readerOf(checker) {
  /** All that a caller needs to know. */
  function headingOf(node, use = () => {}) {
    const typeOf = (owner) =>
      readType(checker, owner.type ?? outside(owner, "A declaration with no type"), use);
    const heading = { name: node.name.text, comment: docOf(node) };
    if (ts.isInterfaceDeclaration(node)) {
      const fields = node.members.map((member) => ({
        name: member.name.text,
        type: typeOf(member),
        comment: docOf(member),
      }));
      return { ...heading, sort: "struct", fields };
    }
    if (ts.isVariableDeclaration(node) && ts.isNumericLiteral(node.initializer)) {
      const type = node.type?.getText() === "Int" ? INT : FLOAT;
      return { ...heading, sort: "constant", type, value: readExpression(node.initializer, {}, type) };
    }
    if (!ts.isFunctionDeclaration(node) || node.typeParameters) outside(node);
    const parameters = node.parameters
      .filter(({ name }) => !isSteps(name))
      .map((each) => ({ node: each.name, type: typeOf(each) }));
    return { ...heading, sort: "function", parameters, type: typeOf(node) };
  }

  function read(node) {
    const [uses, narrators] = [new Set(), new Set()];
    const note = (other) => other !== node && uses.add(other);
    const piece = headingOf(node, note);
    if (piece.sort === "function") {
      const scope = {
        checker,
        variables: new Map(),
        result: piece.type,
        readType: (annotation) => readType(checker, annotation, note),
        isParameter: (name) => piece.parameters.some((each) => each.name === name),
        isChanged: (name) => new RegExp(`\\b${name}\\.(push|splice)\\(`).test(node.body.getText()),
        use(other, narrates) {
          note(other);
          if (narrates) narrators.add(other);
          return headingOf(other);
        },
      };
      piece.parameters = piece.parameters.map((each) => ({
        name: declare(each.node, each.type, scope),
        type: each.type,
      }));
      piece.body = readBlock(node.body, scope);
    }
    return { ...piece, uses: [...uses], narrators: [...narrators] };
  }

  const pieces = new Map();
  return (node) => pieces.get(node) ?? pieces.set(node, read(node)).get(node);
}
