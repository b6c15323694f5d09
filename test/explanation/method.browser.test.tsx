import { useState } from "react";
import { expect, onTestFinished, test, vi } from "vitest";
import { page, userEvent } from "vitest/browser";
import { explain, tex } from "../../src/explain/index.ts";
import { Explanation, Figure, Sphere } from "../../src/index.ts";
import { distance } from "../../src/vector.ts";
import { violationsIn } from "../support/axe.ts";
import { mount } from "../support/browser.tsx";
import { explained, rods } from "./panel.tsx";

const balls = (x = 3) => (
  <>
    <Sphere id="a" label="moon" color="rgb(0, 90, 90)" radius={1} />
    <Sphere id="b" label="sun" center={[x, 0, 0]} radius={1} />
  </>
);

const CODE = "function meet(a, b) {\n  const d = apart(a, b);\n  return d <= 2;\n}\nconst apart = () => 0;";

function byDistance(a, b) {
  const d = distance(a.center, b.center);
  const ruler = { kind: "segment", tone: "ink", start: a.center, end: b.center, label: "ruler" };
  return {
    method: "By distance",
    intersects: d <= 2,
    code: CODE,
    steps: [
      {
        sentence: "The first is d from the second.",
        formula: tex`d = ${d} \\ d^2 = ${d * d}`,
        marks: [ruler],
        lines: [2],
      },
      { sentence: "Compare <b>it</b>.", formula: "", marks: [], lines: [3] },
    ],
  };
}

test("a minimal result has a list, formula, marks and code, and follows the shapes", async () => {
  const panel = await explained(balls(), { method: byDistance });
  expect(panel.texts(".tangency-heading, .tangency-step-title")).toEqual([
    "By distance",
    "The first is d from the second.",
    "Compare <b>it</b>.",
  ]);
  expect(panel.code()).toContain("return d <= 2");
  await page.getByRole("button", { name: "Back" }).click();
  await expect.poll(panel.labels).toContain("ruler");
  panel.update(balls(1.5));
  await expect.poll(panel.formula).toBe("d=1.5 d2=2.25");
  expect(await violationsIn(panel.container)).toEqual([]);
});

test("names and terms take their colours, the helpers are folded, and Copy takes them too", async () => {
  const method = (a, b) => ({
    ...byDistance(a, b),
    names: { a: "the first", b: "the second" },
    terms: { d: "gap" },
    helpersFrom: 5,
  });
  const panel = await explained(balls(), { method, step: 1 });
  expect(panel.sentence()).toBe("moon is d from sun.");
  expect(getComputedStyle(panel.one(".tangency-sentence .tangency-tone-a")).color).toBe("rgb(0, 90, 90)");
  expect(panel.texts(".tangency-sentence .tangency-tone-gap")).toEqual(["d"]);

  const shown = () => panel.all(".tangency-code-line").filter((line) => line.checkVisibility()).length;
  expect(shown()).toBe(4);
  await page.getByText("Helpers").click();
  expect(shown()).toBe(5);

  const write = vi.spyOn(navigator.clipboard, "writeText").mockResolvedValue();
  onTestFinished(() => write.mockRestore());
  panel.one(".tangency-copy").click();
  // Within the click, as WebKit demands.
  expect(write.mock.calls).toEqual([[CODE]]);
  await expect.poll(() => panel.texts(".tangency-copy")).toEqual(["Copied"]);
});

test("explain as the method changes nothing, and a step of it can be reworded", async () => {
  const html = async (method) => (await explained(rods(), { method })).one(".tangency-steps").innerHTML;
  expect(await html(explain)).toBe(await html(undefined));

  const reworded = (a, b) => {
    const result = explain(a, b);
    const sentence = `So much for ${result.names.a}.`;
    return { ...result, steps: result.steps.map((step) => ({ ...step, sentence, formula: "x" })) };
  };
  const panel = await explained(balls(), { method: reworded });
  expect([panel.sentence(), panel.formula()]).toEqual(["So much for moon.", "x"]);
});

test("a throw, a malformed result or bad TeX is a message, until the shapes move on", async () => {
  const withStep = (good, change) => ({ ...good, steps: [{ ...good.steps[0], ...change }] });
  const faults = [
    [() => JSON.parse("{"), "the method threw: "],
    [() => undefined, "result must be an object, but is undefined"],
    [(good) => ({ ...good, steps: [] }), "at least one step"],
    [(good) => withStep(good, { sentence: 3 }), "result.steps[0].sentence must be a string, but is 3"],
    [
      (good) => withStep(good, { marks: [{ kind: "point", tone: "a", at: [NaN, 0, 0] }] }),
      "marks[0].at must",
    ],
    [(good) => withStep(good, { formula: "\\nope" }), "is not valid TeX"],
  ];
  const method = (a, b) => (faults[b.center[0] - 10]?.[0] ?? ((good) => good))(byDistance(a, b));
  const panel = await explained(balls(), { method });
  const alert = () => panel.one(".tangency-steps [role=alert]")?.textContent;
  for (const [i, [, message]] of faults.entries()) {
    panel.update(balls(10 + i));
    await expect.poll(alert).toContain(message);
  }
  panel.update(balls());
  await expect.poll(alert).toBeUndefined();
  expect(panel.sentence()).toContain("Compare");
});

test("onStepChange hears the reader, and may feed the step back without losing the focus", async () => {
  const heard = [];
  function Article() {
    const [step, setStep] = useState(1);
    const hear = (number) => {
      heard.push(number);
      setStep(number);
    };
    return (
      <Figure panel={<button onClick={() => setStep(2)}>Second</button>}>
        {balls()}
        <Explanation between={["a", "b"]} step={step} onStepChange={hear} />
      </Figure>
    );
  }
  const { container } = mount(<Article />);
  await page.getByRole("button", { name: "Next" }).click();
  await userEvent.keyboard("{ArrowRight}{End}{End}");
  await page.getByRole("button", { name: "Second" }).click();
  await expect.poll(() => container.querySelector(".tangency-step-count").textContent).toBe("2 of 4");
  expect(heard).toEqual([2, 3, 4]);
});
