const DRAW = `// What you draw for the failing scene shows in its report. A step starts a new picture.
namespace draw {
inline void line(const char* what, const std::vector<Vec3>& points, const std::string& label) {
  static const bool wanted = std::getenv("TANGENCY_DRAW") != nullptr;
  if (!wanted) return;
  std::fprintf(stderr, "draw %s", what);
  for (const Vec3& p : points) std::fprintf(stderr, " %.9g %.9g %.9g", p.x, p.y, p.z);
  std::fprintf(stderr, " %s\\n", label.c_str());
}
inline void point(const Vec3& p, const std::string& label = "") { line("point", {p}, label); }
inline void segment(const Vec3& p, const Vec3& q, const std::string& label = "") { line("segment", {p, q}, label); }
inline void arrow(const Vec3& from, const Vec3& vector, const std::string& label = "") { line("arrow", {from, vector}, label); }
inline void polygon(const std::vector<Vec3>& points, const std::string& label = "") { line("polygon", points, label); }
inline void step(const std::string& text) { line("step", {}, text); }
}  // namespace draw`;

const HARNESS = `// Reads a stage's scenes, one a line, and prints your answers. You need not read it.
#include "engine.cpp"

#include <iostream>

namespace harness {
void get(float& x) { double wide = 0; std::cin >> wide; x = static_cast<float>(wide); }
void get(Vec3& v) { get(v.x); get(v.y); get(v.z); }
void get(Vec3 (&axes)[3]) { for (Vec3& axis : axes) get(axis); }
void get(std::vector<Vec3>& points) { size_t count = 0; std::cin >> count; points.resize(count); for (Vec3& p : points) get(p); }
void put(bool yes) { std::printf("%d", yes); }
void put(float x) { std::printf(" %.9g", x); }
void put(const Vec3& v) { put(v.x); put(v.y); put(v.z); }`;

export function cppProject({ emitter, stages, types, helpers, stubs, solved, code }) {
  const isAnswer = ({ name }) => stages.some(({ type }) => type.item?.name === name);
  const each = (verb, { fields }) => fields.map(({ name }) => `${verb}(x.${name});`).join(" ");
  const engine = ({ structs, constants, functions }, prototypes = []) =>
    ['#include "tangency.h"', ...structs, ...constants, ...prototypes, ...functions].join("\n\n");
  const calls = stages.map(({ name, parameters }) => {
    const reads = parameters.map(({ type }, i) => `${type.name ?? "Vec3"} x${i}{}; get(x${i});`).join(" ");
    return `    if (stage == "${name}") { ${reads} put(${name}(${parameters.map((_, i) => `x${i}`).join(", ")})); }`;
  });
  const prelude = emitter.prelude.replace(
    "#include <optional>",
    "#include <cstdio>\n#include <cstdlib>\n#include <optional>\n#include <string>",
  );
  return {
    source: "engine.cpp",
    stubs: engine(stubs),
    solved: engine(solved, [helpers.map((piece) => emitter.text(emitter.prototypeOf(piece))).join("\n")]),
    draw: 'draw::arrow(origin, direction, "normal");',
    files: {
      "tangency.h": ["#pragma once", prelude, ...types.map(code), DRAW].join("\n\n"),
      "harness.cpp": `${HARNESS}
${types.map((type) => (isAnswer(type) ? `void put(const ${type.name}& x) { ${each("put", type)} }` : `void get(${type.name}& x) { ${each("get", type)} }`)).join("\n")}
template <class T> void put(const std::optional<T>& x) { put(x.has_value()); if (x) put(*x); }

void run(const std::string& stage) {
  while (std::cin >> std::ws, !std::cin.eof() && std::cin) {
${calls.join("\n")}
    std::printf("\\n");
    std::fflush(stdout);
  }
}
}  // namespace harness

int main(int count, char** words) {
  if (count != 2) return std::fprintf(stderr, "Run: tangency check\\n"), 2;
  std::ios::sync_with_stdio(false);
  // Standard output is for the answers.
  std::cout.rdbuf(std::cerr.rdbuf());
  harness::run(words[1]);
}`,
      ".gitignore": "engine\nengine.exe\n*.obj\ntangency-report.html",
    },
    toolchains: [
      { build: "g++ -std=c++17 -O1 -Wall harness.cpp -o engine", run: "./engine" },
      { build: "clang++ -std=c++17 -O1 -Wall harness.cpp -o engine", run: "./engine" },
      { build: "cl /nologo /std:c++17 /EHsc /O1 harness.cpp /Fe:engine.exe", run: "./engine.exe" },
    ],
  };
}
