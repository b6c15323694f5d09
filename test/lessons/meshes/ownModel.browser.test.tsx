import { expect, onTestFinished, test, vi } from "vitest";
import { Lesson, LessonPage } from "../../../src/lessons/index.ts";
import { drawn, mount } from "../../support/browser.tsx";
import { glb, TEXTURED } from "./files.ts";

const find = (selector) => document.querySelector(selector);
const textOf = (selector) => expect.poll(() => find(selector)?.textContent ?? "", { timeout: 30_000 });

function transferOf(content, name) {
  const transfer = new DataTransfer();
  transfer.items.add(new File([content], name));
  return transfer;
}

test.each([
  ["bvh", "descent", "1,024"],
  ["bounding-volumes", "hull", "76"],
])(
  "%s takes a dropped model, asks for none of its textures, and keeps it through a refusal",
  async (name, preset, own) => {
    mount(<Lesson name={name} preset={preset} />);
    await textOf(".tangency-readout").toContain(own);
    await drawn(document);
    const requests = [
      vi.spyOn(window, "fetch"),
      vi.spyOn(window, "createImageBitmap"),
      vi.spyOn(URL, "createObjectURL"),
    ];
    onTestFinished(() => vi.restoreAllMocks());

    const dataTransfer = transferOf(glb(TEXTURED), "<b>box.glb");
    const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
    find("canvas").dispatchEvent(drop);
    expect(drop.defaultPrevented).toBe(true);
    await textOf(".tangency-own-model output").toBe("<b>box.glb: 12 triangles.");
    await textOf(".tangency-readout").toMatch(/(the|of) 12\b/);
    for (const request of requests) expect(request).not.toHaveBeenCalled();

    const input = find("input[type=file]");
    input.files = transferOf("", "empty.stl").files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
    await textOf(".tangency-own-model [role=alert]").toBe("empty.stl is empty.");
    await textOf(".tangency-readout").toMatch(/(the|of) 12\b/);

    find(".tangency-own-model button:last-of-type").click();
    await textOf(".tangency-readout").toContain(own);
  },
);

test("a model that is dropped on one figure of a page shows in the others", async () => {
  mount(<LessonPage name="bvh" />);
  await textOf(".tangency-own-model").not.toBe("");
  const dataTransfer = transferOf(glb(TEXTURED), "box.glb");
  find(".tangency-view").dispatchEvent(
    new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
  );
  const holding = () =>
    [...document.querySelectorAll(".tangency-own-model output")].filter(
      ({ textContent }) => textContent === "box.glb: 12 triangles.",
    );
  await expect.poll(() => holding().length).toBeGreaterThan(2);
});
