import { Vector3 } from "three";
import { expect, test } from "vitest";
import { page, userEvent } from "vitest/browser";
import { AABB, OBB } from "../../src/index.ts";
import { explained, rods } from "./panel.tsx";

const ROWS = ".tangency-step-row[data-state]";
const states = (panel) => panel.all(ROWS).map((row) => row.dataset.state);

test("it opens on the edge axis that parts two rods, among 15 grouped rows of live bars", async () => {
  const panel = await explained(rods());
  expect(panel.texts(".tangency-step-group")).toEqual([
    "Faces of A",
    "Faces of B",
    "Edges of A × edges of B",
  ]);
  expect(states(panel)).toEqual(Array.from({ length: 15 }, (_, i) => (i === 8 ? "gap" : "overlap")));
  expect(panel.step()).toBe("edges 02");
  await expect.poll(panel.labels).toContain("gap 0.19");

  const daylight = () => {
    const [a, b] = panel
      .all('[data-step="edges 02"].tangency-step-row .tangency-bar')
      .map((bar) => bar.getBoundingClientRect());
    return Math.max(b.left - a.right, a.left - b.right);
  };
  expect(daylight()).toBeGreaterThan(1);

  panel.update(rods(1.2));
  await expect.poll(panel.step).toBe("verdict");
  expect(daylight()).toBeLessThan(-1);
  expect(panel.texts('[data-state="wayOut"] .tangency-step-note')).toEqual(["way out 0.21"]);
  await expect.poll(panel.labels).toContain("way out");
});

test("a row is chosen by click or by arrow, and a parallel pair says why it is skipped", async () => {
  const panel = await explained(
    <>
      <AABB id="a" halfSize={[1, 1, 1]} />
      <OBB id="b" center={[3, 0, 0]} halfSize={[1, 1, 1]} rotation={[0, 0.6, 0]} />
    </>,
  );
  await userEvent.click(panel.all(ROWS)[1]);
  expect(panel.sentence()).toContain("the y faces of a");
  await expect.poll(panel.labels).toContain("overlap 2");

  await userEvent.keyboard("{ArrowDown}".repeat(9));
  expect(document.activeElement.dataset).toMatchObject({ step: "edges 11", state: "skipped" });
  expect(panel.sentence()).toContain("Their cross product is zero");
  expect(panel.code()).toContain("if (length(candidate) < EPSILON) continue;");
});

test("look through the gap swings to a parallel view across the axis, follows the row, and swings back", async () => {
  const panel = await explained(rods());
  const sight = () => panel.camera().getWorldDirection(new Vector3());
  const home = sight();

  await page.getByRole("button", { name: "Look through the gap" }).click();
  await expect.poll(() => sight().y).toBeCloseTo(0, 6);
  expect(panel.camera().isOrthographicCamera).toBe(true);

  await userEvent.click(panel.all(ROWS)[0]);
  await expect.poll(() => sight().x).toBeCloseTo(0, 6);

  await page.getByRole("button", { name: "Look across the axis", pressed: true }).click();
  await expect.poll(() => sight().distanceTo(home)).toBeCloseTo(0, 6);
  expect(panel.camera().isPerspectiveCamera).toBe(true);
});
