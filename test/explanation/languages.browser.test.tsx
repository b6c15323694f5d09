import { afterEach, expect, test, vi } from "vitest";
import { page } from "vitest/browser";
import { explain, listing } from "../../src/explain/index.ts";
import { AABB, Explanation, Figure, Sphere } from "../../src/index.ts";
import { Lesson } from "../../src/lessons/index.ts";
import { mount } from "../support/browser.tsx";

afterEach(() => {
  localStorage.removeItem("tangency:code-language");
  vi.restoreAllMocks();
});

const figure = (props) => (
  <Figure>
    <AABB id="a" halfSize={[1, 1, 1]} />
    <Sphere id="b" center={[3, 2, 0]} radius={1} />
    <Explanation between={["a", "b"]} {...props} />
  </Figure>
);
const markedIn = (container) =>
  [...container.querySelectorAll(".tangency-listing")].map((each) =>
    [...each.querySelectorAll("[data-marked]")].at(-1).textContent.trim(),
  );

test("the author's language shows until the reader chooses one, for every figure and for good", async () => {
  const both = (
    <>
      {figure({ codeLanguage: "csharp" })}
      <Lesson name="sphere-sphere" codeLanguage="python" />
    </>
  );
  const { container, unmount } = mount(both);
  await expect
    .poll(() => markedIn(container))
    .toEqual(["return Dot(v, v) <= sphere.Radius * sphere.Radius;", "return distance_sq <= radii * radii"]);

  await page.getByRole("combobox", { name: "Programming language" }).first().selectOptions("cpp");
  const inCpp = ["return dot(v, v) <= sphere.radius * sphere.radius;", "return distanceSq <= radii * radii;"];
  await expect.poll(() => container.textContent.match(/bool intersects/g)?.length).toBe(2);
  expect(markedIn(container)).toEqual(inCpp);
  expect(container.querySelector("[data-marked] .tangency-token-keyword").textContent).toMatch(
    /const|return/,
  );
  const copied = vi.spyOn(navigator.clipboard, "writeText").mockResolvedValue();
  await page.getByRole("button", { name: "Copy" }).first().click();
  expect(copied.mock.calls).toEqual([[listing("aabb", "sphere", { language: "cpp" })]]);

  unmount();
  const later = mount(figure({ codeLanguage: "python" })).container;
  await expect.poll(() => later.textContent).toContain("bool intersects");
});

test("an author's method has the choice only while its code is ours", async () => {
  const changed = (a, b) => ({ ...explain(a, b), code: `${explain(a, b).code}\n// Mine.` });
  const { container } = mount(
    <>
      {figure({ method: explain })}
      {figure({ method: changed })}
    </>,
  );
  await expect.poll(() => markedIn(container).length).toBe(2);
  expect(
    [...container.querySelectorAll(".tangency-listing")].map((each) => each.querySelector("select") !== null),
  ).toEqual([true, false]);
});
