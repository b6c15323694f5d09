import { transformSync } from "esbuild";
import fc from "fast-check";
import { expect, test } from "vitest";
import { jsxAttributes } from "../../src/live/write.ts";

test("any text comes back from the JSX compiler as it went in, and cannot end an inline script", () => {
  const awkward = fc.constantFrom(..."\"'`\\{}<>&$ \n\r\t\u2028\u202e\ud800".split(""), "&amp;", "</script>");
  const text = fc.string({ unit: fc.oneof(awkward, awkward, fc.string({ unit: "binary", maxLength: 1 })) });
  const labels = fc.sample(text, { numRuns: 2000, seed: 1 });
  const props = labels.map((label) => ({ label, between: [label, "b"] }));
  const attributes = props.map((one) => jsxAttributes(one).join(" "));
  expect(attributes.join()).not.toMatch(/[<\n]/);
  const { code } = transformSync(`[${attributes.map((some) => `<a ${some} />`).join()}]`, {
    loader: "jsx",
    jsxFactory: "h",
  });
  // oxlint-disable-next-line typescript/no-implied-eval -- to run the written code is the test
  expect(new Function("h", `return ${code}`)((_, given) => given)).toEqual(props);
});
