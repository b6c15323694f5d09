// The files that `tangency init` writes. Their stubs, solutions and types come from the listings' own source.
import { readFileSync } from "node:fs";
import { reach } from "../listings/declarations.mjs";
import { cpp } from "../listings/languages/cpp.mjs";
import { csharp } from "../listings/languages/csharp.mjs";
import { python } from "../listings/languages/python.mjs";
import { layOut } from "../listings/layOut.mjs";
import { cppProject } from "./cpp.mjs";
import { csharpProject } from "./csharp.mjs";
import { pythonProject } from "./python.mjs";

const COLUMNS = 96;
const STAGES = JSON.parse(
  readFileSync(new URL("../../src/cli/project/stages.json", import.meta.url), "utf8"),
);

const ZERO = { sort: "number", text: "0", type: {} };
const NOTHING = {
  bool: { sort: "false" },
  optional: { sort: "null" },
  vec: { sort: "vec", values: [ZERO, ZERO, ZERO], type: { kind: "vec" } },
};

function partsOf({ entries, read }, emitter) {
  const code = (piece) => layOut(emitter.textOf(piece), 4, COLUMNS)[0];
  const reached = STAGES.map(({ query, kinds }) => {
    const key = [...(query === "intersects" ? [] : [query]), ...kinds].join(" ");
    return reach(entries.find((each) => each.key === key).entry, read);
  });
  const stages = reached.map(({ method: [entry] }, i) => {
    const { name, question, lesson } = STAGES[i];
    return { ...entry, name, isEntry: true, comment: `${i + 1}. ${question} Lesson: ${lesson}.` };
  });
  const stubs = stages.map((stage) => ({
    ...stage,
    body: [{ sort: "return", value: NOTHING[stage.type.kind] }],
  }));
  const data = [...new Set(reached.flatMap((each) => each.data))];
  const inHeadings = stages.flatMap(({ parameters, type }) => [
    type.item ?? type,
    ...parameters.map((each) => each.type),
  ]);
  const isShared = ({ name }) => inHeadings.some((type) => type.name === name);
  const helpers = [...new Set(reached.flatMap(({ method, helpers: more }) => [...method.slice(1), ...more]))];
  const ofSort = (sort) => data.filter((piece) => piece.sort === sort && !isShared(piece)).map(code);
  return {
    emitter,
    stages,
    helpers,
    /** The shapes and the answers. */
    types: data.filter(isShared),
    stubs: { structs: [], constants: [], functions: stubs.map(code) },
    solved: {
      structs: ofSort("struct"),
      constants: ofSort("constant"),
      functions: [...stages, ...helpers].map(code),
    },
    code,
  };
}

export function projectsModule(methods) {
  const projects = {
    cpp: cppProject(partsOf(methods, cpp(methods.read, COLUMNS))),
    csharp: csharpProject(partsOf(methods, csharp(methods.read, COLUMNS))),
    python: pythonProject(partsOf(methods, python(methods.read, COLUMNS))),
  };
  return `// Written by scripts/projects/projects.mjs.
import type { Template } from "./template.ts";

export const TEMPLATES: Record<"cpp" | "csharp" | "python", Template> = ${JSON.stringify(projects)};
`;
}
