// For each language, a program that reads a listing's number and a scene from each line, and prints its answer.
import { FIELD_LISTS } from "../../dist/geometry/kinds.js";

const READERS = { offset: "number", radius: "number", turn: "axes", points: "points" };
const fieldsOf = (kind) =>
  FIELD_LISTS[kind].map(({ name, type }) => ({
    name: type === "turn" ? "axes" : name,
    read: READERS[type] ?? "vector",
  }));
const capital = (word) => word[0].toUpperCase() + word.slice(1);
const typeOf = (kind) => (kind.endsWith("bb") ? kind.toUpperCase() : capital(kind));
const each = (listings, write) => listings.map(write).join("\n");

// Values in braces are read in order.
const CPP = {
  number: "number()",
  vector: "vector<Vec3>()",
  points: "points<Vec3>()",
  axes: "{vector<Vec3>(), vector<Vec3>(), vector<Vec3>()}",
};
const cpp = (listings) => ({
  "main.cpp": `${listings[0].code.match(/^#include.*/gm).join("\n")}
#include <iostream>
float number() { double x; std::cin >> x; return static_cast<float>(x); }
template <class V> V vector() { return {number(), number(), number()}; }
template <class V> std::vector<V> points() { std::vector<V> all(static_cast<size_t>(number())); for (V& p : all) p = vector<V>(); return all; }
${each(listings, ({ kinds, code }, i) => {
  const shapes = kinds.map(
    (kind, k) =>
      `${typeOf(kind)} s${k}{${fieldsOf(kind)
        .map(({ read }) => CPP[read])
        .join()}};`,
  );
  return `namespace p${i} {\n${code}\nbool ask() { ${shapes.join(" ")} return intersects(s0, s1); }\n}`;
})}
int main() {
  bool (*all[])() = {${listings.map((_, i) => `p${i}::ask`).join()}};
  for (int i; std::cin >> i;) std::cout << all[i]() << '\\n';
}`,
});

const csharp = (listings) => ({
  "main.cs": `${each(listings, ({ kinds, code }, i) => {
    const shapes = kinds.map(
      (kind) =>
        `new ${capital(kind)} { ${fieldsOf(kind)
          .map(({ name, read }) => `${capital(name)} = Input.${read}()`)
          .join()} }`,
    );
    return `namespace P${i} {\n${code}\nstatic class Test { public static bool Ask() => Collision.Intersects(${shapes.join()}); }\n}`;
  })}
static class Input {
  static string[] words; static int at;
  public static float number() => (float)double.Parse(words[at++], System.Globalization.CultureInfo.InvariantCulture);
  public static System.Numerics.Vector3 vector() => new System.Numerics.Vector3(number(), number(), number());
  public static System.Numerics.Vector3[] axes() => new[] { vector(), vector(), vector() };
  public static System.Collections.Generic.List<System.Numerics.Vector3> points() {
    var all = new System.Collections.Generic.List<System.Numerics.Vector3>();
    for (int n = (int)number(); n > 0; n--) all.Add(vector());
    return all;
  }
  static void Main() {
    System.Func<bool>[] all = { ${listings.map((_, i) => `P${i}.Test.Ask`).join()} };
    var output = new System.Text.StringBuilder();
    for (string line; (line = System.Console.ReadLine()) != null;) {
      words = line.Split(' '); at = 0;
      output.AppendLine(all[(int)number()]() ? "1" : "0");
    }
    System.Console.Write(output);
  }
}`,
});

const python = (listings) => ({
  ...Object.fromEntries(listings.map(({ code }, i) => [`p${i}.py`, code])),
  "main.py": `import sys
${each(listings, (_, i) => `import p${i}`)}
number = lambda p: float(next(words))
vector = lambda p: p.Vec3(number(p), number(p), number(p))
axes = lambda p: [vector(p) for _ in range(3)]
points = lambda p: [vector(p) for _ in range(int(number(p)))]
ALL = [
${each(listings, ({ kinds }, i) => {
  const shapes = kinds.map(
    (kind) =>
      `p${i}.${typeOf(kind)}(${fieldsOf(kind)
        .map(({ read }) => `${read}(p${i})`)
        .join()})`,
  );
  return `lambda: p${i}.intersects(${shapes.join()}),`;
})}
]
for line in sys.stdin:
    words = iter(line.split())
    print(int(ALL[int(next(words))]()))
`,
});

export const LANGUAGES = {
  python: { files: python, run: ["python3", "main.py"] },
  cpp: {
    files: cpp,
    build: "g++ -std=c++17 -Wall -Wextra -Wpedantic -Werror -o main main.cpp".split(" "),
    run: ["./main"],
  },
  csharp: {
    files: csharp,
    build: "mcs -warnaserror -r:System.Numerics main.cs".split(" "),
    run: ["mono", "main.exe"],
  },
};
