// Cuts the code that a learner reads out of the methods that run, so that the two cannot drift. A pair's listing is
// the function that table.ts names for it, then those that it hands `steps` to, then all else that these reach.
import { fileURLToPath } from "node:url";
import { commentOf, descendants, exportsOf, programOf, refuse } from "./declarations.mjs";
import { cpp } from "./languages/cpp.mjs";
import { csharp } from "./languages/csharp.mjs";
import { javascript } from "./languages/javascript.mjs";
import { python } from "./languages/python.mjs";
import { layOut } from "./layOut.mjs";
import { readerOf } from "./subset/read.mjs";
import { ts } from "./typescript.mjs";

const inSource = (path) => fileURLToPath(new URL(`../../src/${path}`, import.meta.url));
const [TABLE, GEOMETRY] = ["explain/table.ts", "geometry/index.ts"].map(inSource);

/** The listings that are of no row of the table. Those that call the geometry stay JavaScript. */
const OTHERS = [
  { key: "polygons", file: "explain/methods/flat.ts", entry: "twoPolygons" },
  { key: "moller-trumbore", file: "lessons/rays/moller-trumbore/method.ts", entry: "mollerTrumbore" },
  {
    key: "minkowski",
    file: "lessons/convex-shapes/minkowski/byDifference.ts",
    entry: "byDifference",
    name: "byDifference",
    isTyped: false,
  },
  {
    key: "advancement",
    file: "explain/sweep/advance.ts",
    entry: "advance",
    name: "timeOfImpact",
    isTyped: false,
  },
  {
    key: "advancement mesh",
    file: "explain/sweep/advance.ts",
    entry: "overTriangles",
    name: "timeOfImpact",
    isTyped: false,
  },
];

/** The methods that give more than yes or no, by query and by pair. Each query has a file. */
const ANSWERS = {
  closestPoint: {
    "point plane": "nearestOfPlane",
    "point segment": "nearestOfSegment",
    "point aabb": "nearestOfAABB",
    "point obb": "nearestOfOBB",
    "point triangle": "nearestOfTriangle",
  },
  raycast: {
    "ray plane": "castAtPlane",
    "ray sphere": "castAtSphere",
    "ray aabb": "castAtAABB",
    "ray obb": "castAtOBB",
    "ray triangle": "castAtTriangle",
  },
  penetration: {
    "sphere sphere": "depthOfSpheres",
    "sphere plane": "depthInPlane",
    "plane sphere": "depthOfPlane",
    "sphere aabb": "depthInAABB",
    "aabb sphere": "depthOfAABB",
    "sphere obb": "depthInOBB",
    "obb sphere": "depthOfOBB",
    "aabb aabb": "depthOfAABBs",
    "obb obb": "depthOfOBBs",
  },
  sweep: { "sphere plane": "sweepAtPlane", "sphere sphere": "sweepAtSphere" },
};
for (const [name, methods] of Object.entries(ANSWERS))
  for (const [pair, entry] of Object.entries(methods))
    OTHERS.push({ key: `${name} ${pair}`, file: `explain/answers/${name}s.ts`, entry, name });

/** Each `row(method, kindA, kindB, test, …)`, and each `flatRow`. */
function rowsIn(checker, table) {
  return descendants(table)
    .filter((node) => ts.isCallExpression(node) && /^(row|flatRow)$/.test(node.expression.getText()))
    .filter(({ arguments: values }) => ts.isStringLiteral(values[0]))
    .map(({ expression, arguments: [, a, b, test] }) => ({
      key: `${expression.text === "row" ? "" : "flat "}${a.text} ${b.text}`,
      entry: checker.getTypeAtLocation(test).symbol.valueDeclaration,
      isTyped: b.text !== "triangleMesh",
    }));
}

/** One language's listings. Each part is stored once, however many use it. */
async function writeAll(language, entries) {
  const parts = new Map();
  const indexOf = (part) => {
    const key = JSON.stringify(part);
    return (parts.get(key) ?? parts.set(key, { index: parts.size, part }).get(key)).index;
  };
  const programs = entries.map(({ key, entry, name = "intersects" }) => {
    if (!commentOf(entry)) refuse(entry, "its doc comment must say what the method leaves out.");
    const { before, method, after } = language.write(entry, name);
    return [key, [before, method, after].map((some) => some.map(indexOf))];
  });
  async function finished({ part }) {
    const { text = part, indent = "", end = "" } = part;
    const formatted = await language.format(text);
    const [code, ...lines] = layOut(formatted, indent.length);
    return [code.replaceAll(/^(?=.)/gm, indent) + end, ...lines];
  }
  return {
    parts: await Promise.all([...parts.values()].map(finished)),
    programs: Object.fromEntries(programs),
  };
}

/** Every method that has a listing, and the compiler's view of them. */
export function methodsOf(table = TABLE, others = OTHERS) {
  const program = programOf([table, GEOMETRY, ...others.map(({ file }) => inSource(file))]);
  const checker = program.getTypeChecker();
  const exported = (path) => exportsOf(checker, program.getSourceFile(path));
  const entries = [
    ...rowsIn(checker, program.getSourceFile(table)),
    ...others.map((other) => ({
      isTyped: true,
      ...other,
      entry: exported(inSource(other.file)).get(other.entry),
    })),
  ];
  return { entries, checker, read: readerOf(checker), queries: new Set(exported(GEOMETRY).values()) };
}

/** Their listings, by language. */
export async function listingsOf({ entries, checker, read, queries }) {
  const typed = entries.filter(({ isTyped }) => isTyped);
  const inJavaScript = javascript(checker, (node) => queries.has(node));
  return {
    cpp: await writeAll(cpp(read), typed),
    csharp: await writeAll(csharp(read), typed),
    python: await writeAll(python(read), typed),
    javascript: { ...(await writeAll(inJavaScript, entries)), typed: typed.map(({ key }) => key) },
  };
}

export const moduleOf = (listings) => `// Written by scripts/listings/programs.mjs.
import type { Programs } from "./assemble.ts";

export const PROGRAMS: Programs = ${JSON.stringify(listings)};
`;
