const DRAW = `class draw:
    """What you draw for the failing scene shows in its report. A step starts a new picture."""

    wanted = "TANGENCY_DRAW" in os.environ

    @staticmethod
    def line(what, points, label):
        if draw.wanted:
            print("draw", what, *(x for p in points for x in p), label, file=sys.stderr)

    @staticmethod
    def point(p, label=""):
        draw.line("point", [p], label)

    @staticmethod
    def segment(p, q, label=""):
        draw.line("segment", [p, q], label)

    @staticmethod
    def arrow(start, vector, label=""):
        draw.line("arrow", [start, vector], label)

    @staticmethod
    def polygon(points, label=""):
        draw.line("polygon", points, label)

    @staticmethod
    def step(text):
        draw.line("step", [], text)`;

const READERS = {
  float: "number()",
  vec: "vector()",
  axes: "[vector(), vector(), vector()]",
  list: "[vector() for _ in range(int(number()))]",
};
const reader = ({ kind, name, fields }) =>
  READERS[kind] ?? `${name}(${fields.map(({ type }) => reader(type)).join(", ")})`;
const toolchainOf = (python) => ({ build: `${python} -m py_compile engine.py`, run: `${python} harness.py` });

export function pythonProject({ emitter: { nameOf, prelude }, stages, types, stubs, solved, code }) {
  const engine = ({ structs, constants, functions }) =>
    [
      "from __future__ import annotations\n\nfrom tangency import *",
      ...structs,
      ...constants,
      ...functions,
    ].join("\n\n\n");
  const call = ({ name, parameters }) =>
    `    "${name}": lambda: engine.${nameOf(name)}(${parameters.map(({ type }) => reader(type)).join(", ")}),`;
  return {
    source: "engine.py",
    stubs: engine(stubs),
    solved: engine(solved),
    draw: 'draw.arrow(origin, direction, "normal")',
    files: {
      "tangency.py": [
        prelude.replace("import math", "import math\nimport os\nimport sys"),
        ...types.map(code),
        DRAW,
      ].join("\n\n\n"),
      "harness.py": `"""Reads a stage's scenes, one a line, and prints your answers. You need not read it."""

import sys

# Standard output is for the answers.
output, sys.stdout = sys.stdout, sys.stderr

import engine
from tangency import *


def number():
    return float(next(words))


def vector():
    return Vec3(number(), number(), number())


def numbers(value):
    return [x for part in value for x in numbers(part)] if isinstance(value, (tuple, list)) else [value]


STAGES = {
${stages.map(call).join("\n")}
}

stage = sys.argv[1]
for line in sys.stdin:
    words = iter(line.split())
    answer = STAGES[stage]()
    if stage.startswith(("intersects", "closestPoint")):
        print(*numbers(answer), file=output, flush=True)
    else:
        print(*([0] if answer is None else [1, *numbers(answer)]), file=output, flush=True)`,
      ".gitignore": "__pycache__/\ntangency-report.html",
    },
    // On Windows, python3 may be only a link to a shop.
    toolchains: ["py", "python3", "python"].map(toolchainOf),
  };
}
