// Finds what a name stands for, across files.
import { relative } from "node:path";
import { ts } from "./typescript.mjs";

const OPTIONS = { strict: true, noLib: true, types: [], moduleResolution: ts.ModuleResolutionKind.Bundler };

export const programOf = (paths) => ts.createProgram(paths, OPTIONS);

export function descendants(node) {
  const all = [node];
  for (const each of all) ts.forEachChild(each, (child) => void all.push(child));
  return all;
}

/** Fails the build, and says where. */
export function refuse(node, reason) {
  const file = node.getSourceFile();
  const { line } = file.getLineAndCharacterOfPosition(node.getStart());
  throw new Error(`${relative(".", file.fileName).replaceAll("\\", "/")}:${line + 1}: ${reason}`);
}

const resolved = (checker, symbol) =>
  symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;

export const statementOf = (node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node);

/** The top-level function, constant or type that a name stands for, if it is one. */
export function declarationOf(checker, name) {
  const isShorthand = ts.isShorthandPropertyAssignment(name.parent) && name.parent.name === name;
  const symbol = isShorthand
    ? checker.getShorthandAssignmentValueSymbol(name.parent)
    : checker.getSymbolAtLocation(name);
  const [node] = resolved(checker, symbol)?.declarations ?? [];
  return node && statementOf(node).parent && ts.isSourceFile(statementOf(node).parent) ? node : undefined;
}

/** The declarations that a file exports, by name. */
export const exportsOf = (checker, file) =>
  new Map(
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(file))
      .map((symbol) => [symbol.name, resolved(checker, symbol).declarations?.[0]]),
  );

/** Its doc comment, on one line. */
export function commentOf(node) {
  const doc = ts.getJSDocCommentsAndTags(node).find(ts.isJSDoc);
  return doc && ts.getTextOfJSDocComment(doc.comment)?.replaceAll(/\s+/g, " ").replaceAll("`", "");
}

export const isSteps = (node) => node !== undefined && ts.isIdentifier(node) && node.text === "steps";

/** The step's name, if the statement is `steps?.name(…)`, with or without an `if`. */
export function stepIn(node) {
  if (ts.isIfStatement(node) && !node.elseStatement) return stepIn(node.thenStatement);
  const callee = ts.isExpressionStatement(node) && node.expression.expression;
  return callee && ts.isPropertyAccessExpression(callee) && isSteps(callee.expression) && callee.name.text;
}

/**
 * What an entry reaches, each as `read` gives it, in the order of first use. The method is the entry and those that
 * it hands `steps` to.
 */
export function reach(entry, read) {
  const found = new Map([[entry, read(entry)]]);
  const add = (node) => found.has(node) || found.set(node, read(node));
  // A Map's iterator also visits what is added on the way.
  for (const { narrators } of found.values()) narrators.forEach(add);
  const count = found.size;
  for (const { uses } of found.values()) uses.forEach(add);

  const pieces = [...found.values()];
  const twice = pieces.find(({ name }, i) => pieces.findIndex((other) => other.name === name) < i);
  if (twice) refuse(entry, `its listing has two declarations of ${twice.name}.`);
  // A constant or a type must follow those that it names.
  const data = new Set();
  const place = (piece) => {
    if (piece.sort === "function" || data.has(piece)) return;
    piece.uses.forEach((node) => place(found.get(node)));
    data.add(piece);
  };
  pieces.forEach(place);
  const helpers = pieces.slice(count).filter(({ sort }) => sort === "function");
  return { method: pieces.slice(0, count), helpers, data: [...data] };
}
