// A failure as one HTML file, with the custom elements inside it, so that it opens from disk.
import { readFileSync, writeFileSync } from "node:fs";
import { escaped, htmlOf } from "../practice/playground/format/code.ts";
import { NAMES, type Failure } from "./failure.ts";
import { Trouble } from "./Trouble.ts";

const STYLE = `body { max-width: 1060px; margin: 0 auto; padding: 16px; font: 16px/1.5 system-ui, sans-serif }
pre { white-space: pre-wrap; overflow-wrap: anywhere } th { padding-right: 1em; text-align: left; white-space: nowrap }
#trace { display: flex; flex-wrap: wrap; gap: 4px 1em; align-items: center } #trace input { width: 16em }`;

/** Shows the marks of the step that the slider is at. */
const SCRIPT = `const [slider, caption] = document.querySelector("#trace").children;
const [marks, trace] = JSON.parse(slider.dataset.drawing);
(slider.oninput = () => {
  const step = trace[slider.value - 1];
  document.querySelector("tangency-marks").setAttribute("marks", JSON.stringify([...marks, ...step.marks]));
  caption.textContent = "Step " + slider.value + " of " + trace.length + ": " + step.text;
})();`;

function pageOf({ query, given, inputs, line, yours, right, notes, errors, scene }: Failure): string {
  const { marks = [], trace = [] } = scene;
  const title = `A counterexample for ${query}, ${given.pair.map(({ kind }) => kind).join(" and ")}`;
  const elements = readFileSync(new URL("../element/index.js", import.meta.url)).toString("base64");
  const section = (heading: string, text: string): string =>
    text ? `<h2>${heading}</h2>\n<pre>${escaped(text)}</pre>` : "";
  const isDrawn = marks.length + trace.length > 0;
  const own = htmlOf({ ...scene, explain: undefined }, { isStill: true });
  const textbook = htmlOf(
    { ...scene, marks: undefined, trace: undefined, explain: NAMES },
    { move: given.move },
  );
  const slider = `<p id="trace"><input type="range" aria-label="Your step" min="1" max="${trace.length}" value="1" data-drawing="${escaped(JSON.stringify([marks, trace]))}"><output></output></p>
<script>${SCRIPT}</script>`;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark">
<title>${title}</title>
<style>${STYLE}</style>
<main>
<h1>${title}</h1>
<table>
<tr><th scope="row">Your answer</th><td>${escaped(yours)}</td></tr>
<tr><th scope="row">Right answer</th><td>${escaped(right)}</td></tr>
</table>
${notes.map((note) => `<p><strong>${escaped(note)}</strong></p>`).join("\n")}
${isDrawn ? own : ""}
${trace.length > 0 ? slider : ""}
<h2>The textbook's steps</h2>
${textbook}
${section("Your program was given", inputs.join("\n"))}
${section("As this line", line)}
${section("It printed, on standard error", errors)}
</main>
<script src="data:text/javascript;base64,${elements}"></script>
</html>
`;
}

export function writeReport(path: string, failure: Failure): void {
  const page = pageOf(failure);
  try {
    writeFileSync(path, page);
  } catch (cause) {
    throw new Trouble(`Could not write ${path}. ${(cause as Error).message}`, { cause });
  }
}
