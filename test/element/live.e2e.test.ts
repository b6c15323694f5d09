import { expect, test } from "vitest";
import { drawn, verdictIs } from "../support/site.mjs";
import { elementPages, listen, shownText } from "./page.mjs";

const open = elementPages();

test("a live figure works under a policy with no eval, and sends its code", async () => {
  const page = await open(`<tangency-live-figure>
    <script type="text/plain">
      <Figure>
        <Sphere id="a" radius={1} />
        <Sphere id="b" center={[3, 0, 0]} radius={1} draggable />
      </Figure>
    </script>
  </tangency-live-figure>
  <tangency-live-figure><Figure></Figure></tangency-live-figure>`);
  const [live, wrong] = await page.locator("tangency-live-figure").all();
  const heard = await listen(page);
  await drawn(live);
  await verdictIs(live, "miss");
  await live.locator(".cm-content").waitFor();
  const { x, y } = await live.locator('[data-handle="move"]').boundingBox();
  await page.mouse.move(x + 10, y + 10);
  await page.mouse.down();
  await page.mouse.move(x - 90, y + 10, { steps: 3 });
  await page.mouse.up();
  await verdictIs(live, "hit");
  expect((await heard("tangency-code")).at(-1).code).toMatch(
    /^<Figure>\n {2}<Sphere id="a"[^]*center=\{\[[012]/,
  );
  expect(await shownText(wrong)).toContain('<script type="text/plain">');
});
