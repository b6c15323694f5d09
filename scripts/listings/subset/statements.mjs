// Reads the statements of the subset, with their comments, blank lines and steps.
import { refuse, stepIn } from "../declarations.mjs";
import { ts } from "../typescript.mjs";
import { fieldOf, fitted, itemOf, readExpression, readTest } from "./expressions.mjs";
import { AXES, FLOAT, INT, outside, SIZE, VEC, WHOLE } from "./types.mjs";

/** Keywords, built-in functions and macros of C++, C# or Python that make natural names. */
const TAKEN =
  `abs and auto base char checked def del double far fixed float from int is lambda len list long max min near
  not object operator or out params pass range ref short signed union`.split(/\s+/);

export function declare(name, type, scope) {
  if (!ts.isIdentifier(name)) outside(name);
  if (!/^[a-z]\w*$/.test(name.text) || TAKEN.includes(name.text)) outside(name, `The name ${name.text}`);
  scope.variables.set(name.text, type);
  return name.text;
}

/** Some compilers read a source file in the machine's own code page. */
export const inAscii = (text, node) =>
  /[^ -~]/.test(text ?? "") ? refuse(node, `a listing's comment must be in ASCII: ${text}`) : text;

export function readBlock(node, outer) {
  const scope = { ...outer, variables: new Map(outer.variables) };
  return (ts.isBlock(node) ? node.statements : [node]).flatMap((statement) => {
    const before = statement.getFullText().slice(0, statement.getLeadingTriviaWidth());
    const comments = [...before.matchAll(/\/\/ (.*)/g)].map(([, text]) => ({
      sort: "comment",
      text: inAscii(text, statement),
    }));
    return [
      ...(/\n\s*\n/.test(before) ? [{ sort: "blank" }] : []),
      ...comments,
      ...readStatement(statement, scope),
    ];
  });
}

function readStatement(node, scope) {
  if (stepIn(node)) return [{ sort: "step", name: stepIn(node) }];
  if (ts.isVariableStatement(node)) return readVariables(node.declarationList, scope);
  if (ts.isReturnStatement(node))
    return [{ sort: "return", value: readExpression(node.expression, scope, scope.result) }];
  if (["break;", "continue;"].includes(node.getText()))
    return [{ sort: "jump", word: node.getText().slice(0, -1) }];
  if (ts.isIfStatement(node)) {
    const no = node.elseStatement && readBlock(node.elseStatement, scope);
    return [
      { sort: "if", test: readTest(node.expression, scope), body: readBlock(node.thenStatement, scope), no },
    ];
  }
  if (ts.isForStatement(node)) return [readCounting(node, { ...scope, variables: new Map(scope.variables) })];
  if (ts.isForOfStatement(node)) {
    const of = readExpression(node.expression, scope);
    const type = of.type === AXES ? VEC : (of.type.item ?? outside(node.expression));
    const inner = { ...scope, variables: new Map(scope.variables) };
    const name = declare(node.initializer.declarations[0].name, type, inner);
    return [{ sort: "each", name, type, of, body: readBlock(node.statement, inner) }];
  }
  return ts.isExpressionStatement(node) ? [readChange(node.expression, scope)] : outside(node);
}

function readVariables(list, scope) {
  const [{ name, type: annotation, initializer }, more] = list.declarations;
  if (more || !initializer) outside(list);
  const isConstant = Boolean(list.flags & ts.NodeFlags.Const);
  const variable = (named, value, type = value.type === WHOLE ? FLOAT : value.type) => ({
    sort: "variable",
    name: declare(named, type, scope),
    value: fitted(value, type),
    type,
    isConstant: isConstant && !scope.isChanged(named.text),
  });
  const [first, ...added] = ts.isArrayLiteralExpression(initializer) ? initializer.elements : [];
  if (first && ts.isSpreadElement(first)) {
    const of = readExpression(first.expression, scope);
    const copy = { ...variable(name, { sort: "copy", of, type: of.type }), isConstant: false };
    const target = readExpression(name, scope);
    return [
      copy,
      ...added.map((item) => ({ sort: "push", target, value: readExpression(item, scope, of.type.item) })),
    ];
  }
  const type = annotation && scope.readType(annotation);
  const value = readExpression(initializer, scope, type);
  if (ts.isIdentifier(name)) return [variable(name, value, type)];
  return name.elements.map((part, i) => {
    if (part.propertyName || part.initializer || part.dotDotDotToken) outside(part);
    const index = { sort: "number", text: String(i), type: WHOLE };
    return variable(
      part.name,
      ts.isObjectBindingPattern(name) ? fieldOf(value, part.name) : itemOf(value, index, part),
    );
  });
}

/** `for (let i = 0; i < count; i++)`, perhaps with no end. */
function readCounting(node, scope) {
  const [{ name, initializer }] = node.initializer?.declarations ?? outside(node);
  const { condition, incrementor } = node;
  if (
    incrementor?.getText() !== `${name.text}++` ||
    (condition && !condition.getText().startsWith(`${name.text} < `))
  )
    outside(node);
  const [from, to] = [initializer, condition?.right].map((end) => end && readExpression(end, scope));
  const type = to?.type === SIZE ? SIZE : INT;
  return {
    sort: "count",
    name: declare(name, type, scope),
    type,
    from,
    to,
    body: readBlock(node.statement, scope),
  };
}

function readChange(node, scope) {
  const changed = ts.isBinaryExpression(node) ? node.left : node.expression?.expression;
  // C++ would change a copy, where the others change the caller's own.
  if (!changed || !ts.isIdentifier(changed) || scope.isParameter(changed.text)) outside(node);
  const target = readExpression(changed, scope);
  const operator = node.operatorToken?.getText();
  if (operator === "=" || operator === "+=")
    return {
      sort: "assign",
      target,
      operator,
      value: readExpression(node.right, scope, operator === "=" ? target.type : undefined),
    };
  const [method, [first, second]] = [node.expression?.name?.text, node.arguments ?? []];
  if (method === "push" && !second)
    return { sort: "push", target, value: readExpression(first, scope, target.type.item) };
  if (method === "splice" && second?.getText() === "1")
    return { sort: "remove", target, index: readExpression(first, scope) };
  return outside(node);
}
