import { build } from "esbuild";
import ts from "typescript";

async function bundle(paths) {
  const contents = paths.map((path) => `export * from "./${path}";`).join("\n");
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: process.cwd() },
    bundle: true,
    format: "esm",
    write: false,
  });
  return outputFiles[0].text;
}

const load = (source) =>
  import(
    `data:text/javascript;base64,${Buffer.from(`${source}//# sourceURL=bundled.js`).toString("base64")}`
  );

/** The exports of these files, run natively: millions of small calls are much slower through Vitest's loader. */
export const importBundled = async (...paths) => load(await bundle(paths));

export const importSinglePrecision = async (...paths) => load(inSinglePrecision(await bundle(paths)));

/** Code with the result of each operation rounded to 32 bits, as with `float` in C. */
export function inSinglePrecision(code) {
  const rounding = (context) => (file) => {
    const isArithmetic = (node) =>
      (ts.isBinaryExpression(node) && /^(\+|-|\*\*?|\/)$/.test(node.operatorToken.getText())) ||
      (ts.isCallExpression(node) && /^Math\.(sqrt|hypot)$/.test(node.expression.getText()));
    function visit(node) {
      const inner = ts.visitEachChild(node, visit, context);
      if (!isArithmetic(node)) return inner;
      return ts.factory.createCallExpression(ts.factory.createIdentifier("Math.fround"), [], [inner]);
    }
    return visit(file);
  };
  const options = {
    compilerOptions: { target: "esnext", module: "esnext" },
    transformers: { before: [rounding] },
  };
  return ts.transpileModule(code, options).outputText;
}
