// The types of the subset. A whole number written in the source has none of its own until it is used.
import { declarationOf, refuse } from "../declarations.mjs";
import { ts } from "../typescript.mjs";

const named = (kind) => ({ kind });
export const [FLOAT, INT, SIZE, WHOLE, BOOL, VEC, AXES] = [
  "float",
  "int",
  "size",
  "whole",
  "bool",
  "vec",
  "axes",
].map(named);
export const listOf = (item) => ({ kind: "list", item });

export const isInteger = (type) => type === INT || type === SIZE;
export const isNumber = (type) => type === FLOAT || type === WHOLE || isInteger(type);

export const outside = (node, what = `\`${node.getText().split("\n")[0]}\``) =>
  refuse(node, `${what} is outside the subset that listings are written in. See docs/architecture.md.`);

const ALIASES = { Vec3: VEC, Axes: AXES, Int: SIZE };

/** The type that an annotation names. `note` is told of each interface. */
export function readType(checker, node, note) {
  const read = (inner) => readType(checker, inner, note);
  if (node.kind === ts.SyntaxKind.NumberKeyword) return FLOAT;
  if (node.kind === ts.SyntaxKind.BooleanKeyword) return BOOL;
  if (node.operator === ts.SyntaxKind.ReadonlyKeyword) return read(node.type);
  if (ts.isArrayTypeNode(node)) return listOf(read(node.elementType));
  if (ts.isUnionTypeNode(node) && node.types.length === 2 && node.types[1].getText() === "null")
    return { kind: "optional", item: read(node.types[0]) };
  if (!ts.isTypeReferenceNode(node)) outside(node);
  const name = node.typeName.getText();
  if (Object.hasOwn(ALIASES, name)) return ALIASES[name];
  const declaration = declarationOf(checker, node.typeName);
  if (!declaration || !ts.isInterfaceDeclaration(declaration) || declaration.heritageClauses) outside(node);
  note(declaration);
  const fields = declaration.members.map((member) => {
    if (!ts.isPropertySignature(member) || member.questionToken) outside(member);
    return { name: member.name.text, type: readType(checker, member.type, () => {}), node: member };
  });
  return { kind: "struct", name, fields };
}
