// JavaScript is the source without its types. This copies what stands between the nodes, since TypeScript's own
// printer drops the blank lines that part the steps.
import { format } from "prettier";
import { commentOf, declarationOf, isSteps, reach, refuse, stepIn } from "../declarations.mjs";
import { COLUMNS } from "../layOut.mjs";
import { ts } from "../typescript.mjs";

function cut(checker, declaration, isImported) {
  const source = declaration.getSourceFile().text;
  const [uses, narrators, imports] = [new Set(), new Set(), new Set()];

  function copy(node) {
    let [text, at] = ["", node.getStart()];
    for (const child of node.getChildren()) {
      if (ts.isJSDoc(child) || child.getWidth() === 0) continue;
      text += source.slice(at, child.getStart()) + print(child);
      at = child.end;
    }
    return text + source.slice(at, node.end);
  }

  function printFunction(node) {
    const parameters = node.parameters.filter(({ name }) => !isSteps(name)).map(print);
    const head = `(${parameters.join(", ")})`;
    if (ts.isArrowFunction(node)) return `${head} => ${print(node.body)}`;
    return `function ${node.name.text}${head} ${print(node.body)}`;
  }

  function print(node) {
    if (stepIn(node)) return `// @step ${stepIn(node)}`;
    if (isSteps(node)) refuse(node, "only call `steps`, or pass it on last.");
    if (ts.isAsExpression(node) || ts.isNonNullExpression(node)) return print(node.expression);
    if (ts.isArrowFunction(node) || ts.isFunctionDeclaration(node)) return printFunction(node);
    if (ts.isVariableDeclaration(node) || ts.isParameter(node))
      return node.initializer ? `${print(node.name)} = ${print(node.initializer)}` : print(node.name);
    if (ts.isCallExpression(node) || ts.isNewExpression(node)) {
      const values = [...(node.arguments ?? [])];
      if (isSteps(values.at(-1))) {
        values.pop();
        narrators.add(declarationOf(checker, node.expression));
      }
      const callee = (ts.isNewExpression(node) ? "new " : "") + print(node.expression);
      return `${callee}(${values.map(print).join(", ")})`;
    }
    const used = ts.isIdentifier(node) && declarationOf(checker, node);
    if (!used) return copy(node);
    if (isImported(used)) imports.add(used.name.text);
    else if (used !== declaration) uses.add(used);
    // Its own name, whatever it was imported as.
    return used.name.text;
  }

  const isVariable = ts.isVariableDeclaration(declaration);
  const code = isVariable ? `const ${print(declaration)};` : print(declaration);
  const comment = commentOf(declaration);
  return {
    name: declaration.name.text,
    sort: isVariable && !ts.isArrowFunction(declaration.initializer) ? "constant" : "function",
    text: comment ? `// ${comment}\n${code}` : code,
    uses: [...uses],
    narrators: [...narrators],
    imports: [...imports],
  };
}

/** `isImported` tells the queries of tangency/geometry, which a listing imports. */
export function javascript(checker, isImported) {
  const pieces = new Map();
  const read = (node) => pieces.get(node) ?? pieces.set(node, cut(checker, node, isImported)).get(node);
  return {
    format: (text) => format(text, { parser: "babel", printWidth: COLUMNS, objectWrap: "collapse" }),
    write(entry, name) {
      const { method, helpers, data } = reach(entry, read);
      const imports = [...new Set([...method, ...helpers].flatMap((piece) => piece.imports))];
      const [first, ...rest] = method.map(({ text }) => text);
      const lead = imports.length > 0 ? `import { ${imports.join(", ")} } from "tangency/geometry";\n\n` : "";
      return {
        before: [],
        method: [lead + first.replace(`function ${entry.name.text}(`, `function ${name}(`), ...rest],
        after: [
          "// Helpers. A vector is an array: [x, y, z].",
          ...[...data, ...helpers].map(({ text }) => text),
        ],
      };
    },
  };
}
