import { useState } from "react";
import { expect, test } from "vitest";
import { CONVEX_KINDS } from "../../src/geometry/kinds.ts";
import { NOUNS } from "../../src/shapes/names.ts";
import { EveryPair } from "../../stories/every-pair/EveryPair.tsx";
import { pairArgs } from "../../stories/every-pair/pairArgs.ts";
import { mount, problems, readout } from "../support/browser.tsx";

function WithArgs() {
  const [args, setArgs] = useState(pairArgs("capsule", "obb"));
  return <EveryPair args={args} updateArgs={(changes) => setArgs((last) => ({ ...last, ...changes }))} />;
}

test.each(CONVEX_KINDS)("each cell of the %s row opens its pair, draggable and explained", async (row) => {
  const { container } = mount(<WithArgs />);
  // Off screen it draws next to nothing, which keeps 100 figures quick.
  container.style.marginTop = "3000px";
  await expect.poll(() => container.querySelectorAll("td button").length).toBe(100);
  for (const column of CONVEX_KINDS) {
    container.querySelector(`[aria-label="${NOUNS[row]} and ${NOUNS[column]}"]`).click();
    const names = row === column ? ["A", "B"] : [NOUNS[row], NOUNS[column]];
    const movers = () => [...container.querySelectorAll('[data-handle="move"]')].map(({ title }) => title);
    await expect.poll(movers).toEqual(names.map((name) => `Move ${name}`));
    await expect.poll(() => container.querySelector("math")).not.toBeNull();
    for (const name of names) expect(readout(container)).toContain(name);
    expect(problems(container)).toBe("");
  }
});
