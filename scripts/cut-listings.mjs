// Cuts the code that a learner reads out of the methods that run, so that the two cannot drift. A pair's
// listing is the function that table.ts names for it, then those that it hands `steps` to, then every other
// declaration that these reach.
import { fileURLToPath } from "node:url";
import { cut, descendants } from "./listings/cut.mjs";
import { layOut } from "./listings/layOut.mjs";
import { ts } from "./listings/typescript.mjs";

const TABLE = fileURLToPath(new URL("../src/explain/table.ts", import.meta.url));
const OPTIONS = { strict: true, noLib: true, types: [], moduleResolution: ts.ModuleResolutionKind.Bundler };

/** Each pair of kinds in a `row(method, kindsA, kindsB, test, …)`, with the name of its test. */
function pairsIn(table) {
  const kinds = (node) => descendants(node).filter(ts.isStringLiteral);
  return descendants(table)
    .filter((node) => ts.isCallExpression(node) && node.expression.getText() === "row")
    .flatMap(({ arguments: [, first, second, test] }) =>
      kinds(first).flatMap((a) => kinds(second).map((b) => ({ kinds: [a.text, b.text], test }))),
    );
}

/** The declarations that `test` reaches: those with steps first, and each group in the order of first use. */
function programOf(checker, test, pairKinds) {
  const entry = checker.getTypeAtLocation(test).symbol.valueDeclaration;
  // A method may also build a shape, as a capsule's does its core.
  const built = descendants(entry)
    .filter((node) => ts.isPropertyAssignment(node) && node.name.getText() === "kind")
    .map((node) => node.initializer.text);
  // A mesh is tested by way of its triangles and their boxes, and a capsule against those by its core.
  const core = pairKinds.includes("capsule") ? ["segment"] : [];
  const parts = pairKinds.includes("triangleMesh") ? ["triangle", "obb", ...core] : [];
  const kinds = [...pairKinds, ...built, ...parts];
  const found = new Map([[entry, cut(checker, entry, kinds, true)]]);
  const add = (node) => found.has(node) || found.set(node, cut(checker, node, kinds, false));
  // A Map's iterator also visits what is added on the way.
  for (const { narrators } of found.values()) narrators.forEach(add);
  const methodCount = found.size;
  for (const { uses } of found.values()) uses.forEach(add);

  const pieces = [...found.values()];
  const twice = pieces.find(({ name }, i) => pieces.findIndex((other) => other.name === name) < i);
  if (twice) throw new Error(`The listing of ${test.getText()} has two declarations of ${twice.name}.`);
  // A constant is computed where it stands, so it must follow the constants that it reads.
  const constants = new Set();
  const place = (piece) => {
    if (!piece.isConstant || constants.has(piece)) return;
    piece.uses.forEach((node) => place(found.get(node)));
    constants.add(piece);
  };
  pieces.forEach(place);
  const helpers = pieces.slice(methodCount).filter(({ isConstant }) => !isConstant);
  return { method: pieces.slice(0, methodCount), helpers: [...constants, ...helpers] };
}

/** The listings of the table in the file at `path`. Each part is stored once, however many use it. */
export async function listingsOf(path) {
  const program = ts.createProgram([path], OPTIONS);
  const checker = program.getTypeChecker();
  const texts = [];
  const indexOf = ({ text }) => (texts.includes(text) ? texts.indexOf(text) : texts.push(text) - 1);
  const listings = {};
  for (const { kinds, test } of pairsIn(program.getSourceFile(path))) {
    const { method, helpers } = programOf(checker, test, kinds);
    listings[kinds.join(" ")] = [method.map(indexOf), helpers.map(indexOf)];
  }
  return { parts: await Promise.all(texts.map(layOut)), listings };
}

export async function listingsModule() {
  const { parts, listings } = await listingsOf(TABLE);
  return `// Written by scripts/cut-listings.mjs.
export const PARTS: readonly (readonly [code: string, lines?: Record<string, [first: number, last: number][]>])[] = ${JSON.stringify(parts)};
export const LISTINGS: Record<string, [method: number[], helpers: number[]]> = ${JSON.stringify(listings)};
`;
}
