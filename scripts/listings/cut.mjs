// Turns one top-level declaration into JavaScript for one pair of kinds. It copies the source between
// nodes as it stands, since TypeScript's own printer drops the blank lines that part the steps.
import { ts } from "./typescript.mjs";

export function descendants(node) {
  const all = [node];
  for (const each of all) ts.forEachChild(each, (child) => void all.push(child));
  return all;
}

const isSteps = (node) => node !== undefined && ts.isIdentifier(node) && node.text === "steps";

/** The step's name, if the statement is `steps?.name(…)`, with or without an `if`. */
function stepIn(node) {
  if (ts.isIfStatement(node) && !node.elseStatement) return stepIn(node.thenStatement);
  const callee = ts.isExpressionStatement(node) && node.expression.expression;
  return callee && ts.isPropertyAccessExpression(callee) && isSteps(callee.expression) && callee.name.text;
}

/** The top-level function or variable that a name stands for, if it is one. */
function declarationOf(checker, name) {
  const local =
    ts.isShorthandPropertyAssignment(name.parent) && name.parent.name === name
      ? checker.getShorthandAssignmentValueSymbol(name.parent)
      : checker.getSymbolAtLocation(name);
  const isImported = local && local.flags & ts.SymbolFlags.Alias;
  const node = (isImported ? checker.getAliasedSymbol(local) : local)?.valueDeclaration;
  const statement = node && (ts.isVariableDeclaration(node) ? node.parent.parent : node);
  if (statement?.parent && ts.isSourceFile(statement.parent)) return node;
  if (isImported) throw new Error(`A listing cannot show ${name.text}: it is no function or constant.`);
  return undefined;
}

/** Which of `kinds` an expression such as `shape.kind` can be; `null` for any other expression. */
function kindsAt(checker, node, kinds) {
  if (!ts.isPropertyAccessExpression(node) || node.name.text !== "kind") return null;
  const type = checker.getTypeAtLocation(node);
  return (type.types ?? [type]).map(({ value }) => value).filter((kind) => kinds.includes(kind));
}

/** Of a switch on a kind, the cases that these kinds can reach, in groups that share their statements. */
function liveCases({ caseBlock }, kinds) {
  const groups = [[]];
  for (const clause of caseBlock.clauses) {
    if (ts.isDefaultClause(clause) || kinds.includes(clause.expression.text))
      groups.at(-1).push(clause.expression ? `case ${clause.expression.getText()}:` : "default:");
    if (clause.statements.length > 0)
      groups.push({ labels: groups.pop(), statements: clause.statements }, []);
  }
  return groups.filter(({ labels }) => labels?.length > 0);
}

const sameForAllKinds = new WeakMap();

/**
 * The declaration's text, without types or the branches for other kinds, and with `// @step name` for each
 * step. `uses` are the declarations that it names, and `narrators` those that it hands `steps` to.
 */
export function cut(checker, declaration, kinds, isEntry) {
  if (isEntry || declaration.getText().includes(".kind"))
    return cutAfresh(checker, declaration, kinds, isEntry);
  if (!sameForAllKinds.has(declaration))
    sameForAllKinds.set(declaration, cutAfresh(checker, declaration, kinds));
  return sameForAllKinds.get(declaration);
}

function cutAfresh(checker, declaration, kinds, isEntry = false) {
  const source = declaration.getSourceFile().text;
  const uses = new Set();
  const narrators = new Set();

  /** The node's text from `start` to `end`, with each child printed in its place. */
  function copy(node, start = node.getStart(), end = node.end, children = node.getChildren()) {
    let [text, at] = ["", start];
    for (const child of children) {
      if (ts.isJSDoc(child) || child.getWidth() === 0) continue;
      text += source.slice(at, child.getStart()) + print(child);
      at = child.end;
    }
    return text + source.slice(at, end);
  }

  function body(statements) {
    const inner =
      statements.length === 1 && ts.isBlock(statements[0]) ? statements[0].statements : statements;
    return copy(null, inner.pos, inner.end, inner).trim();
  }

  function printSwitch(node, possible) {
    const cases = liveCases(node, possible);
    if (cases.length === 1) return body(cases[0].statements);
    const clauses = cases.map(({ labels, statements }) => [...labels, ...statements.map(print)].join("\n"));
    return `switch (${print(node.expression)}) {\n${clauses.join("\n")}\n}`;
  }

  function printFunction(node) {
    const parameters = node.parameters.filter(({ name }) => !isSteps(name)).map(print);
    const head = `(${parameters.join(", ")})`;
    if (ts.isArrowFunction(node)) return `${head} => ${print(node.body)}`;
    const name = isEntry && node === declaration ? "intersects" : (node.name?.text ?? "");
    return `function${node.asteriskToken ? "*" : ""} ${name}${head} ${print(node.body)}`;
  }

  function print(node) {
    if (stepIn(node)) return `// @step ${stepIn(node)}`;
    if (isSteps(node)) throw new Error(`${declaration.name.text}: only call \`steps\`, or pass it on last.`);
    if (ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node)) return "";
    if (ts.isAsExpression(node) || ts.isSatisfiesExpression(node) || ts.isNonNullExpression(node))
      return print(node.expression);
    if (ts.isArrowFunction(node) || ts.isFunctionDeclaration(node) || ts.isFunctionExpression(node))
      return printFunction(node);
    if (ts.isVariableDeclaration(node) || ts.isParameter(node)) {
      const name = (node.dotDotDotToken ? "..." : "") + print(node.name);
      return node.initializer ? `${name} = ${print(node.initializer)}` : name;
    }
    if (ts.isCallExpression(node) || ts.isNewExpression(node)) {
      const values = [...(node.arguments ?? [])];
      if (isSteps(values.at(-1))) {
        values.pop();
        narrators.add(declarationOf(checker, node.expression));
      }
      const callee = (ts.isNewExpression(node) ? "new " : "") + print(node.expression);
      return `${callee}${node.questionDotToken ? "?." : ""}(${values.map(print).join(", ")})`;
    }
    if (ts.isSwitchStatement(node) && kindsAt(checker, node.expression, kinds))
      return printSwitch(node, kindsAt(checker, node.expression, kinds));
    if (ts.isConditionalExpression(node) && node.condition.operatorToken?.getText() === "===") {
      const matches = kindsAt(checker, node.condition.left, kinds)?.map(
        (k) => k === node.condition.right.text,
      );
      if (new Set(matches).size === 1) return print(matches[0] ? node.whenTrue : node.whenFalse);
    }
    const used = ts.isIdentifier(node) && declarationOf(checker, node);
    if (!used) return copy(node);
    if (used !== declaration) uses.add(used);
    // Its own name, whatever it was imported as.
    return used.name.text;
  }

  const isVariable = ts.isVariableDeclaration(declaration);
  const code = isVariable ? `const ${print(declaration)};` : print(declaration);
  const doc = ts.getJSDocCommentsAndTags(declaration).find(ts.isJSDoc);
  const comment = doc && !isEntry && ts.getTextOfJSDocComment(doc.comment)?.replaceAll(/\s+/g, " ");
  return {
    name: declaration.name.text,
    text: comment ? `// ${comment.replaceAll("`", "")}\n${code}` : code,
    isConstant: isVariable && !ts.isArrowFunction(declaration.initializer),
    uses: [...uses],
    narrators: [...narrators],
  };
}
