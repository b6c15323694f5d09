// A remark plugin. It fills each <Listing of="a file in src/" names="…" /> of a page with those declarations, and under
// them with all that they use which the page shows nowhere else.
import { fileURLToPath } from "node:url";
import { declarationOf, descendants, exportsOf, programOf, statementOf } from "./declarations.mjs";
import { ts } from "./typescript.mjs";

const inSource = (path) => fileURLToPath(new URL(`../../src/${path}`, import.meta.url));
const PUBLIC = { "tangency/vector": "vector.ts", "tangency/geometry": "geometry/index.ts" };

const elementsIn = (node) => (node.name === "Listing" ? [node] : (node.children ?? []).flatMap(elementsIn));
const attribute = (node, name) => node.attributes.find((each) => each.name === name).value;

const isType = (node) => ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node);

/** With its doc comment. */
function textOf(declaration) {
  const statement = statementOf(declaration);
  return statement
    .getSourceFile()
    .text.slice(statement.getStart(undefined, true), statement.end)
    .replace(/^export /m, "");
}

const programFor = (files) => programOf([...files, ...Object.values(PUBLIC)].map(inSource));

/** The code of each request `{ of, names }` of one page, and the line where its helpers start. */
export function pageListings(requests, program = programFor(requests.map(({ of }) => of))) {
  const checker = program.getTypeChecker();
  const fileAt = (path) => program.getSourceFile(inSource(path));
  const modules = Object.entries(PUBLIC).map(([name, path]) => [
    name,
    new Set(exportsOf(checker, fileAt(path)).values()),
  ]);
  const moduleOf = (node) => modules.find(([, exported]) => exported.has(node))?.[0];
  const usesOf = (node) =>
    descendants(statementOf(node)).flatMap(
      (each) => (ts.isIdentifier(each) && declarationOf(checker, each)) || [],
    );

  const asked = requests.map(({ of, names }) =>
    names.map((name) => {
      const statements = fileAt(of)?.statements ?? [];
      const found = statements
        .flatMap((each) => each.declarationList?.declarations ?? each)
        .find((each) => each.name?.text === name);
      if (!found) throw new Error(`<Listing>: src/${of} declares no "${name}".`);
      return found;
    }),
  );
  return asked.map((shown) => {
    const all = new Set(shown);
    for (const node of all)
      if (!moduleOf(node)) for (const used of usesOf(node)) if (!asked.flat().includes(used)) all.add(used);
    const more = [...all].slice(shown.length);
    const imports = Object.keys(PUBLIC).flatMap((name) => {
      const names = more
        .filter((node) => moduleOf(node) === name)
        .map((node) => (isType(node) ? "type " : "") + node.name.text);
      return names.length > 0 ? `import { ${names.join(", ")} } from "${name}";` : [];
    });
    const helpers = [
      imports.join("\n"),
      ...new Set(more.filter((node) => !moduleOf(node)).map(textOf)),
    ].filter(Boolean);
    const method = shown.map(textOf).join("\n\n");
    return { code: [method, ...helpers].join("\n\n"), helpersFrom: method.split("\n").length + 2 };
  });
}

function fill(tree, program) {
  const elements = elementsIn(tree);
  if (elements.length === 0) return;
  const requests = elements.map((node) => ({
    of: attribute(node, "of"),
    names: attribute(node, "names").split(" "),
  }));
  for (const [i, listing] of pageListings(requests, program).entries())
    elements[i].attributes = Object.entries(listing).map(([name, value]) => ({
      type: "mdxJsxAttribute",
      name,
      value: String(value),
    }));
}

/** For pages that list these files. */
export function remarkListings(files) {
  const program = programFor(files);
  return () => (tree) => fill(tree, program);
}
