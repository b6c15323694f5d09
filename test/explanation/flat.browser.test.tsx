import { expect, test } from "vitest";
import { AABB, OBB } from "../../src/index.ts";
import { explained } from "./panel.tsx";

test("in a flat figure two boxes have four axes, and a deep overlap has a way out", async () => {
  const boxes = (
    <>
      <AABB id="a" halfSize={[1, 1, 1]} />
      <OBB id="b" center={[0.5, 0, 5]} halfSize={[1, 1, 1]} rotation={[0, 0, 0.3]} />
    </>
  );
  const panel = await explained(boxes, {}, 1068, { plane: "xy" });
  expect(panel.all(".tangency-step-list .tangency-bars")).toHaveLength(4);
  expect(panel.sentence()).toContain("move b by 1.75");
  expect(panel.formula()).toContain("(1,0)");
});
