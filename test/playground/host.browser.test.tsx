import { expect, onTestFinished, test, vi } from "vitest";
import { page } from "vitest/browser";
import { Exercise, Playground } from "../../src/practice/index.ts";
import { mount } from "../support/browser.tsx";

const counts = () =>
  [...document.querySelectorAll(".tangency-playground")].map(
    (root) => root.querySelectorAll(".tangency-handle[data-handle=move]").length,
  );

test("two playgrounds on a page each keep their own scene", async () => {
  onTestFinished(() => sessionStorage.clear());
  const both = [<Playground key="1" />, <Playground key="2" />];
  const { unmount } = mount(both);
  await page.getByRole("button", { name: "Add point" }).first().click();
  await page.getByRole("button", { name: "Clear" }).last().click();
  await expect.poll(counts).toEqual([4, 0]);
  unmount();
  mount(both);
  await expect.poll(counts).toEqual([4, 0]);
});

test.each([
  ["playground", <Playground key="" />],
  ["exercise", <Exercise key="" name="sphere-sphere" />],
])("a fault in the %s leaves the host's page, and can be tried again", async (_, widget) => {
  // Each listens for something once it has mounted.
  const listen = globalThis.addEventListener.bind(globalThis);
  const fault = vi.spyOn(globalThis, "addEventListener").mockImplementation((type, ...rest) => {
    if (type === "hashchange" || type === "storage") throw new Error("No listening.");
    listen(type, ...rest);
  });
  vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => vi.restoreAllMocks());
  const { container } = mount([<h1 key="host">Host</h1>, widget]);
  await expect.poll(() => container.textContent).toBe("HostNo listening. Try again");
  fault.mockRestore();
  await page.getByRole("button", { name: "Try again" }).click();
  await expect.poll(() => container.querySelector("canvas")).not.toBeNull();
});
