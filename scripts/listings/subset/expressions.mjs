// Reads an expression of the subset into a tree whose every node has a type. Vector helpers become operators.
import { declarationOf, isSteps } from "../declarations.mjs";
import { ts } from "../typescript.mjs";
import { AXES, BOOL, FLOAT, isInteger, isNumber, listOf, outside, SIZE, VEC, WHOLE } from "./types.mjs";

const binary = (operator, left, right, type = VEC) => ({ sort: "binary", operator, left, right, type });
const negated = (value) => ({ sort: "unary", operator: "-", value, type: value.type });
const isNegated = ({ sort, operator }) => sort === "unary" && operator === "-";
const scaled = (v, k) =>
  k.operator === "/" && k.left.text === "1" ? binary("/", v, k.right) : binary("*", v, k);
const builtIn =
  (name, type) =>
  (...values) => ({ sort: "builtIn", name, values, type });

/** Each with its parameters' types. */
const VECTOR_HELPERS = {
  add: [[VEC, VEC], (u, v) => binary("+", u, v)],
  sub: [[VEC, VEC], (u, v) => binary("-", u, v)],
  scale: [[VEC, WHOLE], scaled],
  negate: [[VEC], negated],
  along: [
    [VEC, VEC, WHOLE],
    (p, d, t) => (isNegated(t) ? binary("-", p, scaled(d, t.value)) : binary("+", p, scaled(d, t))),
  ],
  dot: [[VEC, VEC], builtIn("dot", FLOAT)],
  cross: [[VEC, VEC], builtIn("cross", VEC)],
  length: [[VEC], builtIn("length", FLOAT)],
  distance: [[VEC, VEC], builtIn("distance", FLOAT)],
  normalize: [[VEC], builtIn("normalize", VEC)],
  clamp: [[FLOAT, FLOAT, FLOAT], builtIn("clamp", FLOAT)],
};
const MATH = { "Math.abs": 1, "Math.sqrt": 1, "Math.min": 2, "Math.max": 2 };
const ARITHMETIC = ["+", "-", "*", "/", "%"];
const TESTS = ["<", "<=", ">", ">=", "===", "!==", "&&", "||"];

/** A value where one of this type is wanted. */
export function fitted(value, type) {
  if (!type || type === WHOLE) return value;
  if (type.kind === "optional")
    return value.sort === "null" || value.type.kind === "optional" ? value : fitted(value, type.item);
  if (value.type.kind === "optional") return { sort: "unwrap", value, type: value.type.item };
  if (value.type !== WHOLE) return value;
  if (value.sort === "unary") return { ...value, value: fitted(value.value, type), type };
  if (value.sort === "choice")
    return { ...value, yes: fitted(value.yes, type), no: fitted(value.no, type), type };
  return { ...value, type };
}

/** `scope` has the checker, the types of the variables, and what notes a use of another declaration. */
export function readExpression(node, scope, wanted) {
  return fitted(readAny(node, scope, wanted?.kind === "optional" ? wanted.item : wanted), wanted);
}

function readAny(node, scope, wanted) {
  const read = (inner, type) => readExpression(inner, scope, type);
  if (ts.isParenthesizedExpression(node) || ts.isNonNullExpression(node))
    return readAny(node.expression, scope, wanted);
  if (ts.isNumericLiteral(node))
    return { sort: "number", text: node.getText(), type: /^\d+$/.test(node.getText()) ? WHOLE : FLOAT };
  if (["true", "false"].includes(node.getText())) return { sort: node.getText(), type: BOOL };
  if (node.kind === ts.SyntaxKind.NullKeyword) return { sort: "null", type: { kind: "null" } };
  if (ts.isIdentifier(node)) return readName(node, scope);
  if (ts.isPrefixUnaryExpression(node) && /^-[^-]/.test(node.getText())) return negated(read(node.operand));
  if (node.operator === ts.SyntaxKind.ExclamationToken)
    return { sort: "unary", operator: "!", value: readTest(node.operand, scope), type: BOOL };
  if (ts.isBinaryExpression(node)) return readBinary(node, scope);
  if (ts.isConditionalExpression(node)) {
    const [yes, no] = [read(node.whenTrue, wanted), read(node.whenFalse, wanted)];
    const type = yes.type === WHOLE ? no.type : yes.type;
    return {
      sort: "choice",
      test: readTest(node.condition, scope),
      yes: fitted(yes, type),
      no: fitted(no, type),
      type,
    };
  }
  if (ts.isPropertyAccessExpression(node)) return fieldOf(read(node.expression), node.name);
  if (ts.isElementAccessExpression(node))
    return itemOf(read(node.expression), read(node.argumentExpression), node);
  if (ts.isCallExpression(node)) return readCall(node, scope);
  if (ts.isArrayLiteralExpression(node)) return readArray(node, scope, wanted);
  if (ts.isObjectLiteralExpression(node) && wanted?.kind === "struct") {
    const values = wanted.fields.map(({ name, type }) => {
      const given = node.properties.find((property) => property.name?.getText() === name) ?? outside(node);
      return read(given.initializer ?? given.name, type);
    });
    return { sort: "struct", values, type: wanted };
  }
  return outside(node);
}

/** Only JavaScript takes a number or an object for true. */
export function readTest(node, scope) {
  const test = readExpression(node, scope);
  return test.type === BOOL ? test : outside(node, `\`${node.getText()}\` as a condition`);
}

function readName(node, scope) {
  const name = node.text;
  if (name === "Infinity") return { sort: "infinity", type: FLOAT };
  if (scope.variables.has(name)) return { sort: "variable", name, type: scope.variables.get(name) };
  const declaration = declarationOf(scope.checker, node);
  if (!declaration || !ts.isVariableDeclaration(declaration)) outside(node);
  return { sort: "constant", name: declaration.name.text, type: scope.use(declaration).type };
}

function readBinary(node, scope) {
  const operator = node.operatorToken.getText();
  if (![...ARITHMETIC, ...TESTS].includes(operator)) outside(node);
  const read = ["&&", "||"].includes(operator) ? readTest : readExpression;
  const [left, right] = [read(node.left, scope), read(node.right, scope)];
  if (right.sort === "null") return { sort: "isNull", value: left, is: operator === "===", type: BOOL };
  const types = [left.type, right.type];
  if (read !== readTest && !types.every(isNumber)) outside(node);
  if (TESTS.includes(operator)) return binary(operator.slice(0, 2), left, right, BOOL);
  // A division of integers is one that only the vector operators write out rightly.
  if (operator === "/" && !types.includes(FLOAT) && !ts.isCallExpression(node.parent))
    outside(node, "Dividing integers");
  return binary(operator, left, right, types.includes(FLOAT) ? FLOAT : (types.find(isInteger) ?? FLOAT));
}

export function fieldOf(owner, name) {
  const of = owner.type.kind === "optional" ? fitted(owner, owner.type.item) : owner;
  if (of.type.kind === "list" && name.text === "length") return { sort: "count", of, type: SIZE };
  const field = of.type.fields?.find((each) => each.name === name.text) ?? outside(name.parent);
  return { sort: "field", of, name: field.name, type: field.type };
}

export function itemOf(of, index, node) {
  if (index.type !== WHOLE && !isInteger(index.type)) outside(node, "An index that is no Int");
  if (of.type === VEC) return { sort: "coordinate", of, index, letter: "xyz"[index.text], type: FLOAT };
  return { sort: "item", of, index, type: of.type === AXES ? VEC : (of.type.item ?? outside(node)) };
}

function readCall(node, scope) {
  const given = node.arguments.filter((value) => !isSteps(value));
  const values = (types) => given.map((value, i) => readExpression(value, scope, types[i]));
  const name = node.expression.getText();
  if (MATH[name] === given.length) return builtIn(name.slice(5), FLOAT)(...values([FLOAT, FLOAT]));
  const callee = ts.isIdentifier(node.expression) && declarationOf(scope.checker, node.expression);
  if (!callee) outside(node);
  if (Object.hasOwn(VECTOR_HELPERS, name)) return VECTOR_HELPERS[name][1](...values(VECTOR_HELPERS[name][0]));
  const { parameters, type } = scope.use(callee, given.length < node.arguments.length);
  return { sort: "call", name: callee.name.text, values: values(parameters.map((each) => each.type)), type };
}

function readArray(node, scope, wanted) {
  const [first] = node.elements;
  if (node.elements.some(ts.isSpreadElement)) outside(node, "A spread that is not the start of a new list");
  const item =
    wanted === VEC
      ? FLOAT
      : wanted === AXES
        ? VEC
        : (wanted?.item ?? (first && readExpression(first, scope).type));
  if (!item) outside(node, "An empty list with no type");
  const values = node.elements.map((element) =>
    readExpression(element, scope, item === WHOLE ? FLOAT : item),
  );
  if (wanted === VEC) return { sort: "vec", values, type: VEC };
  return wanted === AXES
    ? { sort: "axes", values, type: AXES }
    : { sort: "list", values, type: listOf(item === WHOLE ? FLOAT : item) };
}
