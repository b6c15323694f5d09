import { readFileSync } from "node:fs";

/** What a person does in a playground, in a page or a frame. */
export function personAt(scope, page = scope) {
  const button = (name) => scope.getByRole("button", { name, exact: true });
  const press = (name) => button(name).click();
  const field = (name) => scope.getByLabel(name, { exact: true });
  const drawn = () => scope.locator('.tangency-figure[data-status="drawn"]').waitFor();
  return {
    button,
    press,
    field,
    notice: () => scope.locator(".tangency-notice [aria-live]").textContent(),
    readout: () => scope.locator(".tangency-readout").textContent(),
    shapes: () => field("Shape to edit").locator("option").allTextContents(),
    drawn,
    type: async (name, text) => {
      await field(name).fill(text);
      await field(name).press("Enter");
    },
    copy: async (name) => {
      await press(`Copy ${name}`);
      return field(`The scene's ${name}`).inputValue();
    },
    open: async (content) => {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press("Open JSON")]);
      await chooser.setFiles({
        name: "mine.json",
        mimeType: "application/json",
        buffer: Buffer.from(content),
      });
    },
    save: async () => {
      // Until then there is no camera to save.
      await drawn();
      const [download] = await Promise.all([page.waitForEvent("download"), press("Save JSON")]);
      return readFileSync(await download.path(), "utf8");
    },
    turnView: async () => {
      const { x, y } = await scope.locator(".tangency-view").boundingBox();
      await page.mouse.move(x + 30, y + 60);
      await page.mouse.down();
      await page.mouse.move(x + 130, y + 90, { steps: 3 });
      await page.mouse.up();
    },
    drag: async (id, [right, down]) => {
      const box = await scope
        .locator(`.tangency-handle[data-shape="${id}"][data-handle="move"]`)
        .boundingBox();
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x + right, y + down, { steps: 4 });
      await page.mouse.up();
    },
  };
}

export const FIRST_SHAPES = ["A (OBB)", "B (sphere)", "C (capsule)"];
