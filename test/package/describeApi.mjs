// Prints what an entry point exports, with every type of ours that those exports mention.
import ts from "typescript";

const printer = ts.createPrinter({ removeComments: true });
const isOurs = (node) => !node.getSourceFile().fileName.includes("/node_modules/");

export function describeApi(entryPoints) {
  const program = ts.createProgram(
    entryPoints.map(({ types }) => types),
    {
      module: ts.ModuleKind.ESNext,
      moduleResolution: ts.ModuleResolutionKind.Bundler,
      strict: true,
      types: [],
      noLib: true,
    },
  );
  const checker = program.getTypeChecker();
  const resolve = (symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const isTopLevel = (node) =>
    ts.isSourceFile(ts.isVariableDeclaration(node) ? node.parent.parent.parent : node.parent);
  const declarationsOf = (symbol) =>
    (symbol.declarations ?? []).filter((node) => node.parent && isOurs(node) && isTopLevel(node));

  const print = (node) =>
    (ts.isVariableDeclaration(node) ? "const " : "") +
    printer
      .printNode(ts.EmitHint.Unspecified, node, node.getSourceFile())
      .replace(/^(export )?(declare )?/, "")
      .replace(/import\("\.[^"]*"\)\./g, "");

  function mentionedBy(node, found) {
    const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    // What a `typeof` names is a section of messages, whose keys test/messages/keys.txt has.
    if (ts.isTypeQueryNode(node) && /^(SECTIONS|EXPLAIN)$/.test(node.exprName.getText())) return;
    if (symbol && declarationsOf(resolve(symbol)).length > 0) found.add(resolve(symbol));
    ts.forEachChild(node, (child) => mentionedBy(child, found));
  }

  const printed = new Set();
  const block = (symbols) => {
    const fresh = symbols.filter((symbol) => !printed.has(symbol)).sort((a, b) => (a.name < b.name ? -1 : 1));
    for (const symbol of fresh) printed.add(symbol);
    return fresh.flatMap(declarationsOf).map(print);
  };

  return entryPoints.flatMap(({ name, types }) => {
    const file = program.getSourceFile(types);
    const exports = checker.getExportsOfModule(checker.getSymbolAtLocation(file));
    // A Set visits what is added to it in mid-loop, so this follows mentions to any depth.
    const mentioned = new Set(exports.map(resolve));
    for (const symbol of mentioned) for (const node of declarationsOf(symbol)) mentionedBy(node, mentioned);
    return [
      `## ${name}`,
      `Exports: ${
        exports
          .map((symbol) => symbol.name)
          .sort()
          .join(", ") || "nothing"
      }`,
      [...block(exports.map(resolve)), ...file.statements.filter(ts.isModuleDeclaration).map(print)].join(
        "\n",
      ),
      block([...mentioned])
        .join("\n")
        .replace(/^./, "### Types that these mention\n\n$&"),
    ];
  });
}
