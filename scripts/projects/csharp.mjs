const DRAW = `// What you draw for the failing scene shows in its report. A step starts a new picture.
public static class Draw
{
    static readonly bool Wanted = Environment.GetEnvironmentVariable("TANGENCY_DRAW") != null;

    static void Line(string what, IEnumerable<Vector3> points, string label)
    {
        if (!Wanted) return;
        var line = "draw " + what;
        foreach (Vector3 p in points) line += FormattableString.Invariant($" {p.X:G9} {p.Y:G9} {p.Z:G9}");
        Console.Error.WriteLine(line + " " + label);
    }

    public static void Point(Vector3 p, string label = "") => Line("point", new[] { p }, label);
    public static void Segment(Vector3 p, Vector3 q, string label = "") => Line("segment", new[] { p, q }, label);
    public static void Arrow(Vector3 from, Vector3 vector, string label = "") => Line("arrow", new[] { from, vector }, label);
    public static void Polygon(IEnumerable<Vector3> points, string label = "") => Line("polygon", points, label);
    public static void Step(string text) => Line("step", new Vector3[0], text);
}`;

// The SDK's own version of .NET needs no download.
const PROJECT = `<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <OutputType>Exe</OutputType>
    <TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework>
    <UseAppHost>false</UseAppHost>
    <InvariantGlobalization>true</InvariantGlobalization>
  </PropertyGroup>
</Project>`;

const READERS = {
  float: "Number()",
  vec: "Vector()",
  axes: "new[] { Vector(), Vector(), Vector() }",
  list: "Points()",
};
const USINGS = "using System;\nusing System.Collections.Generic;\nusing System.Numerics;";

export function csharpProject({
  emitter: { nameOf, prelude, vectorHelpers },
  stages,
  types,
  stubs,
  solved,
  code,
}) {
  const indented = (text) => text.replaceAll("EPSILON", "Epsilon").replaceAll(/^(?=.)/gm, "    ");
  const engine = ({ structs, constants, functions }) =>
    [
      prelude,
      ...structs,
      `public static class Engine\n{\n${[...constants, ...functions, ...vectorHelpers].map(indented).join("\n\n")}\n}`,
    ].join("\n\n");
  const reader = ({ kind, name, fields }) =>
    READERS[kind] ??
    `new ${nameOf(name)} { ${fields.map((field) => `${nameOf(field.name)} = ${reader(field.type)}`).join(", ")} }`;
  const answers = types.filter(({ name }) => stages.some(({ type }) => type.item?.name === name));
  const writer = ({ name, fields }) =>
    `    static string Text(${nameOf(name)}? x) => x == null ? "0" : "1"${fields.map((field) => ` + Text(x.Value.${nameOf(field.name)})`).join("")};`;
  const call = ({ name, parameters }) =>
    `            case "${name}": return Text(Engine.${nameOf(name)}(${parameters.map(({ type }) => reader(type)).join(", ")}));`;
  return {
    source: "Engine.cs",
    stubs: engine(stubs),
    solved: engine(solved),
    draw: 'Draw.Arrow(origin, direction, "normal");',
    files: {
      "Tangency.cs": [USINGS, ...types.map(code), DRAW].join("\n\n"),
      "Harness.cs": `// Reads a stage's scenes, one a line, and prints your answers. You need not read it.
${USINGS}
using static System.Globalization.CultureInfo;

static class Harness
{
    static string[] words;
    static int at;

    static float Number() => (float)double.Parse(words[at++], InvariantCulture);
    static Vector3 Vector() => new Vector3(Number(), Number(), Number());
    static List<Vector3> Points()
    {
        var points = new List<Vector3>();
        for (int count = (int)Number(); count > 0; count--) points.Add(Vector());
        return points;
    }

    static string Text(bool yes) => yes ? "1" : "0";
    static string Text(float x) => " " + x.ToString("G9", InvariantCulture);
    static string Text(Vector3 v) => Text(v.X) + Text(v.Y) + Text(v.Z);
${answers.map(writer).join("\n")}

    static string Answer(string stage)
    {
        switch (stage)
        {
${stages.map(call).join("\n")}
            default: throw new ArgumentException("There is no stage " + stage);
        }
    }

    static void Main(string[] args)
    {
        // Standard output is for the answers.
        var output = Console.Out;
        Console.SetOut(Console.Error);
        for (string line; (line = Console.ReadLine()) != null; at = 0)
        {
            words = line.Split(' ');
            output.WriteLine(Answer(args[0]));
        }
    }
}`,
      "engine.csproj": PROJECT,
      ".gitignore": "bin/\nobj/\nengine.exe\ntangency-report.html",
    },
    toolchains: [
      {
        build: "dotnet build engine.csproj --output bin --nologo --verbosity quiet",
        run: "dotnet bin/engine.dll",
      },
      {
        build: "mcs -r:System.Numerics -out:engine.exe Engine.cs Harness.cs Tangency.cs",
        run: "mono engine.exe",
      },
    ],
  };
}
